import { defineMessages } from '../../server/shared/messages';

export const messages = defineMessages({
  navigation: { en: 'Main navigation', zh: '主导航' },
  skipToContent: { en: 'Skip to content', zh: '跳到正文' },
  operations: { en: 'Operations', zh: '运行' },
  office: { en: 'Office', zh: '管理' },
  setup: { en: 'Setup', zh: '配置' },
  user: { en: 'User', zh: '我的' },
  userMenu: { en: 'User menu: {name}', zh: '我的菜单：{name}' },
  signOut: { en: 'Sign Out', zh: '退出登录' },
  switchTo: { en: 'Switch to {school}', zh: '切换到{school}' },
  darkTheme: { en: 'Dark theme', zh: '深色主题' },
  lightTheme: { en: 'Light theme', zh: '浅色主题' },
  oops: { en: 'Oops! Something went wrong.', zh: '糟糕！出错了。' },
  goHome: { en: 'Go to Home', zh: '返回首页' },
  offline: {
    en: 'You are offline. Changes cannot be saved until you reconnect.',
    zh: '网络已断开，恢复连接前无法保存更改。',
  },
  reconnecting: { en: 'Reconnecting. What you see may be out of date.', zh: '正在重新连接，当前内容可能不是最新的。' },
  unreachable: {
    en: 'The server cannot be reached. Check your connection and try again.',
    zh: '无法连接服务器，请检查网络后重试。',
  },
  tooManyRequests: { en: 'Too many requests. Wait a moment and try again.', zh: '请求过于频繁，请稍后重试。' },
  sessionExpired: { en: 'Session expired, please login again', zh: '登录已过期，请重新登录' },
  noSession: {
    en: 'Unable to get user session following successful sign-in.',
    zh: '登录成功，但未能建立会话。',
  },
  partlyLoaded: { en: 'Part of this page could not be loaded.', zh: '此页面的部分内容未能加载。' },
  downloadFailed: {
    en: 'The file could not be downloaded (status {status}).',
    zh: '文件下载失败（状态码 {status}）。',
  },
});
