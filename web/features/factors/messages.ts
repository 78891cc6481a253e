import { defineMessages } from '../../../server/shared/messages';

export const messages = defineMessages({
  totpHint: {
    en: 'Codes from an app such as Google Authenticator or 1Password.',
    zh: '使用 Microsoft Authenticator、1Password 等应用生成的验证码。',
  },
  passkeyHint: {
    en: 'Your fingerprint, face or device PIN. Nothing to type.',
    zh: '使用指纹、面容或设备 PIN 码，无需输入。',
  },
  smsHint: { en: 'Codes sent to a US or Canadian phone.', zh: '将验证码发送到美国或加拿大的手机号。' },
  phone: { en: 'Phone number', zh: '手机号' },
  sendCode: { en: 'Send code', zh: '发送验证码' },
  recoveryTitle: { en: 'Save your recovery codes', zh: '请保存您的恢复码' },
  recoveryIntro: {
    en: 'Each signs you in once if you lose your phone or passkey. They are not shown again.',
    zh: '丢失手机或通行密钥时，每个恢复码可用于登录一次。离开后将不再显示。',
  },
  recoveryCodes: { en: 'Recovery codes', zh: '恢复码' },
  download: { en: 'Download', zh: '下载' },
  savedThem: { en: 'I have saved them', zh: '我已保存' },
  unknownDevice: { en: 'Unknown device', zh: '未知设备' },
  device: { en: '{browser} on {system}', zh: '{system} 上的 {browser}' },
});
