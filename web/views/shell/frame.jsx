/** The top and bottom of the page. */
import { useText } from "../common/hooks.js";

/** @param {{ dark: boolean, onDark: (dark: boolean) => void, onLanguage: () => void }} props */
export function Masthead({ dark, onDark, onLanguage }) {
  const t = useText();
  return (
    <header class="masthead">
      <h1>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <rect width="32" height="32" rx="7" />
          <path d="M9 24v-7m7 7V8m7 16V13" />
        </svg>
        Rankcard
      </h1>
      <p class="promise">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5" />
        </svg>
        {t.promise}
      </p>
      <button type="button" class="quiet" id="language" lang={t.otherTag} onClick={onLanguage}>
        {t.otherLanguage}
      </button>
      <button type="button" class="quiet" id="theme" onClick={() => onDark(!dark)}>
        {dark ? t.lightTheme : t.darkTheme}
      </button>
    </header>
  );
}

export function Footer() {
  const t = useText();
  return (
    <footer>
      <details>
        <summary>{t.privacyTitle}</summary>
        <p>{t.privacy}</p>
        <pre>{document.querySelector("meta[http-equiv]")?.getAttribute("content")}</pre>
      </details>
      <details>
        <summary>{t.licences}</summary>
        <pre lang="en">{LICENCES}</pre>
      </details>
    </footer>
  );
}
