import { button, icon, set } from "../ui/dom.js";
import { isMuted, setMuted, sounds } from "./effects.js";
import { isMusicOn, setMusic } from "./music.js";

/** The switches outlast a change of language, so `translate` words them. @param {string} id */
const named = (id) => ({ "data-aria-label": id, "data-title": id });

/** The buttons for sound and music. Muting stops the music too, and music ends the muting. */
export function soundSwitches() {
  const sound = button(named("sound-switch"), [icon("sound")], () => {
    setMuted(!isMuted());
    if (isMuted()) setMusic(false);
    sounds.lift();
    refresh();
  });
  const music = button(named("music-switch"), [icon("music")], () => {
    setMusic(!isMusicOn());
    if (isMusicOn()) setMuted(false);
    sounds.lift();
    refresh();
  });
  function refresh() {
    set(sound, { "aria-pressed": String(!isMuted()) });
    set(music, { "aria-pressed": String(isMusicOn()) });
  }
  refresh();
  return [sound, music];
}
