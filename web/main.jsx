import { render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "./state/session.js";
import { en } from "./text/en.js";
import { zh } from "./text/zh.js";
import { Language } from "./views/common/hooks.js";
import { Footer, Masthead } from "./views/shell/frame.jsx";
import { Guard, UncaughtFailure } from "./views/shell/guard.jsx";
import { Workspace } from "./views/shell/workspace.jsx";
import { engine } from "./worker/client.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const preferredText = () =>
  navigator.languages
    .find((tag) => /^(en|zh)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith("zh")
    ? zh
    : en;

function App() {
  const store = useStore();
  const [text, setText] = useState(preferredText);
  const [dark, setDark] = useState(prefersDark.matches);
  useEffect(() => prefersDark.addEventListener("change", ({ matches }) => setDark(matches)), []);
  useLayoutEffect(() => {
    document.documentElement.lang = text.tag;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    document.title = `Rankcard · ${text.tagline}`;
  }, [text, dark]);
  return (
    <Language.Provider value={text}>
      <Masthead dark={dark} onDark={setDark} onLanguage={() => setText(text === en ? zh : en)} />
      <UncaughtFailure />
      <Guard store={store}>
        <Workspace store={store} />
      </Guard>
      <Footer />
    </Language.Provider>
  );
}

render(<App />, /** @type {HTMLElement} */ (document.getElementById("app")));
// If the worker cannot start, the first call says so.
engine.prepare().catch(() => {});
