/** Under `npm run dev`, reloads the page once a new build is being served. */
export function reloadAfterEachBuild(): void {
  let seen: string | undefined;
  setInterval(async () => {
    const response = await fetch('/built.txt').catch(() => null);
    const built = response?.ok ? await response.text() : '';
    if (!/^\d+$/.test(built)) return;
    if ((seen ??= built) !== built) location.reload();
  }, 700);
}
