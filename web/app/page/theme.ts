// The page's head applies the stored theme before the first paint.

export function bindThemeButton(): void {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const button = document.getElementById("page:theme") as HTMLElement;
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const changed = () => {
    button.ariaPressed = String(isDark());
    document.dispatchEvent(new Event("themechange"));
  };

  button.ariaPressed = String(isDark());
  system.addEventListener("change", changed);
  button.onclick = () => {
    // Choosing what the system already prefers goes back to following the system.
    const dark = !isDark();
    root.dataset.theme = dark === system.matches ? "" : dark ? "dark" : "light";
    changed();
    try {
      localStorage.setItem("drawbook:theme", root.dataset.theme);
    } catch {
      // Without storage the choice lasts for this page.
    }
  };
}
