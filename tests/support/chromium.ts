export { launchChromium } from '../../scripts/chromium.js';

/** Stands in for the refresh cookie: the app is handed the member's real API token until it signs out. */
export async function signInWith(context, { token }) {
  let accessToken = token;
  await context.route('**/graphql', (route) => {
    const body = route.request().postData() ?? '';
    if (/\bsignOut\b/.test(body)) accessToken = null;
    if (!/\bsessionRefresh\b/.test(body) || !accessToken) return route.fallback();
    return route.fulfill({ json: { data: { sessionRefresh: { accessToken, userErrors: [] } } } });
  });
}
