// Takes the app's place in a browser that is older than the browserslist. It is ES5, which even those can read.
// biome-ignore-all format: ES5 has no comma after the last argument
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/style/useTemplate: ES5
(function (oldest) {
  function isBelow(pattern, least) {
    var found = pattern.exec(navigator.userAgent);
    return found !== null && Number(found[1]) < Number(least);
  }
  // Every browser on an iPad is Safari inside, whatever its name, and Safari 15.4 was the first with <dialog>.
  var isTooOld =
    !window.HTMLDialogElement ||
    isBelow(/Chrome\/(\d+)/, oldest.chrome) ||
    isBelow(/Firefox\/(\d+)/, oldest.firefox) ||
    isBelow(/Version\/(\d+\.\d)\S* (?:Mobile\S* )?Safari/, oldest.safari);
  if (!isTooOld) return;

  function section(language, heading, title, advice) {
    var start = '<section class="stack" lang="' + language + '"><' + heading + ">" + title + "</" + heading + ">";
    return start + "<p>" + advice + "</p></section>";
  }
  var list = [
    "<b>Chrome</b> " + oldest.chrome,
    "<b>Edge</b> " + oldest.edge,
    "<b>Firefox</b> " + oldest.firefox,
    "<b>Safari</b> " + oldest.safari,
    "<b>iPadOS, iOS</b> " + oldest.ios_saf,
  ];
  // The app finds no root, and does not start.
  document.body.innerHTML =
    '<main class="page stack">' +
    section(
      "en",
      "h1",
      "This browser is too old for Caselle",
      "Update it, or open this page in another one. On an iPad or an iPhone, update the system in Settings. " +
        "These versions work, and all later ones:"
    ) +
    "<ul><li>" +
    list.join("</li><li>") +
    "</li></ul>" +
    section(
      "it",
      "h2",
      "Questo browser è troppo vecchio per Caselle",
      "Aggiornalo, oppure apri questa pagina con un altro. Su un iPad o un iPhone, aggiorna il sistema dalle " +
        "Impostazioni. Funzionano le versioni elencate sopra, e tutte le successive."
    ) +
    "</main>";
})(OLDEST_VERSIONS);
