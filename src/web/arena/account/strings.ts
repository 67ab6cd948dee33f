import { defineStrings } from "../../ui/strings.ts";

export const useAccountStrings = defineStrings("account", {
  gateTitle: { en: "Fight other players", it: "Sfida altri giocatori" },
  leagueGateText: {
    en: "With an account you can enter the league, where your rules meet everybody else's. Nobody can read them.",
    it: "Con un account puoi iscriverti al campionato, dove le tue regole incontrano quelle di tutti. Nessuno può leggerle.",
  },
  gateText: {
    en: "Here your tank meets other players' tanks. Each ranked win raises its level, and it fights on while you are away.",
    it: "Qui il tuo carro incontra quelli degli altri giocatori. Ogni vittoria classificata alza il suo livello, e combatte anche quando non ci sei.",
  },
  mode: { en: "Do you have an account?", it: "Hai un account?" },
  signUp: { en: "I am new", it: "È la prima volta" },
  signIn: { en: "I have an account", it: "Ho un account" },
  create: { en: "Create my tank", it: "Crea il mio carro" },
  enter: { en: "Sign in", it: "Accedi" },
  name: { en: "Name", it: "Nome" },
  password: { en: "Password", it: "Password" },
  showPassword: { en: "Show the password", it: "Mostra la password" },
  newHelp: {
    en: "Other players will see the name. The password needs {{least}} characters or more.",
    it: "Gli altri giocatori vedranno il nome. La password deve avere almeno {{least}} caratteri.",
  },
  ifForgotten: {
    en: "There is no e-mail: if you forget it, an administrator can reset it.",
    it: "Non serve un'e-mail: se la dimentichi, un amministratore può reimpostarla.",
  },
  forgotten: {
    en: "Forgotten the password? Ask an administrator to reset it. An administrator's own is reset with “npx caselle admin password NAME” on the server's computer.",
    it: "Password dimenticata? Chiedi a un amministratore di reimpostarla. Quella di un amministratore si reimposta con “npx caselle admin password NOME” sul computer del server.",
  },
  ifAdminForgets: {
    en: "If you forget it, run “npx caselle admin password NAME” on the server's computer.",
    it: "Se la dimentichi, esegui “npx caselle admin password NOME” sul computer del server.",
  },
  haveCard: { en: "I have a card from my teacher", it: "Ho la tessera del mio insegnante" },
  seeLadder: { en: "See the ladder", it: "Guarda la scala dei livelli" },
  closed: { en: "Sign-up is closed on this server.", it: "Su questo server le iscrizioni sono chiuse." },
  setupTitle: { en: "Make the administrator", it: "Crea l'amministratore" },
  setupText: {
    en: "This link works once. The administrator designs battlefields, resets passwords and can play too.",
    it: "Questo link funziona una sola volta. L'amministratore disegna i campi, reimposta le password e può anche giocare.",
  },
  setupCut: {
    en: "This link is incomplete. Open the whole one that the server printed when it started.",
    it: "Questo link è incompleto. Apri per intero quello che il server ha stampato all'avvio.",
  },
  setupAction: { en: "Create the account", it: "Crea l'account" },
  setupDone: { en: "This server already has an administrator.", it: "Questo server ha già un amministratore." },
  toArena: { en: "Go and fight", it: "Vai a combattere" },
  account: { en: "Your account", it: "Il tuo account" },
  signedInAs: { en: "You sign in as {{name}}.", it: "Accedi con il nome {{name}}." },
  tankName: { en: "Your tank's name", it: "Il nome del tuo carro" },
  rename: { en: "Rename", it: "Rinomina" },
  renamed: {
    en: "The tank has its new name. You still sign in with the old one.",
    it: "Il carro ha il nuovo nome. Per accedere usi ancora quello di prima.",
  },
  changePassword: { en: "Change the password", it: "Cambia la password" },
  current: { en: "Current password", it: "Password attuale" },
  newPassword: { en: "New password", it: "Nuova password" },
  changed: {
    en: "The password is changed, and your other devices are signed out.",
    it: "La password è cambiata, e gli altri tuoi dispositivi sono stati disconnessi.",
  },
  yourData: { en: "Your data", it: "I tuoi dati" },
  dataHelp: {
    en: "One file with your tank, strategies, versions and battles.",
    it: "Un solo file con il tuo carro, le strategie, le versioni e le battaglie.",
  },
  export: { en: "Download my data", it: "Scarica i miei dati" },
  delete: { en: "Delete my account", it: "Elimina il mio account" },
  deleteHelp: {
    en: "Your tank and all its strategies will be gone for good. Other players keep their replays, without your name.",
    it: "Il tuo carro e tutte le sue strategie spariranno per sempre. Gli altri giocatori terranno i loro replay, senza il tuo nome.",
  },
  deleteForGood: { en: "Delete it for good", it: "Elimina per sempre" },
});
