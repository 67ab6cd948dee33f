// The common styles. An entry imports them first, so that the pages' own come after.
import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/jetbrains-mono/wght.css";
import "@fontsource-variable/nunito-sans/wght.css";
import "./tokens.css";
import "./base.css";
import "./controls.css";
import "./layout.css";
import "./badges.css";
