import { defineStrings } from "../../ui/strings.ts";

export const useAccountStrings = defineStrings("admin-accounts", {
  title: { en: "Accounts", it: "Account" },
  lead: {
    en: "Accounts have no e-mail address, so whoever forgets a password comes to you.",
    it: "Gli account non hanno un indirizzo e-mail: chi dimentica la password si rivolge a te.",
  },
  signUp: { en: "Sign-up", it: "Iscrizioni" },
  open: { en: "Open", it: "Aperte" },
  closed: { en: "Closed", it: "Chiuse" },
  openHelp: {
    en: "Anybody who can reach this server can make an account.",
    it: "Chiunque raggiunga questo server può creare un account.",
  },
  closedHelp: {
    en: "Only those whom you invite can make an account. Those who have one play on.",
    it: "Può creare un account solo chi inviti. Chi ne ha già uno continua a giocare.",
  },
  closeSignUp: { en: "Close sign-up", it: "Chiudi le iscrizioni" },
  openSignUp: { en: "Open sign-up", it: "Apri le iscrizioni" },
  invite: { en: "Invite somebody", it: "Invita qualcuno" },
  inviteLink: { en: "Invitation link", it: "Link dell'invito" },
  inviteHelp: {
    en: "This link makes one account, until {{moment}}. Pass it on now: it will not be shown again.",
    it: "Questo link crea un solo account, entro il {{moment}}. Invialo adesso: non verrà più mostrato.",
  },
  search: { en: "Search by account or tank", it: "Cerca per account o per carro" },
  found_one: { en: "{{count}} account", it: "{{count}} account" },
  found_other: { en: "{{count, number}} accounts", it: "{{count, number}} account" },
  nobody: { en: "No account or tank has such a name.", it: "Nessun account e nessun carro ha un nome così." },
  tank: { en: "Tank {{name}}, level {{level}}", it: "Carro {{name}}, livello {{level}}" },
  since: { en: "Joined {{moment}}", it: "Iscrizione: {{moment}}" },
  administrator: { en: "Administrator", it: "Amministratore" },
  suspended: { en: "Suspended", it: "Sospeso" },
  manage: { en: "Manage", it: "Gestisci" },
  manageName: { en: "Manage {{name}}", it: "Gestisci {{name}}" },
  ownAccount: {
    en: "This is your own account. Change its password on your account page; only another administrator can suspend it or take its role away.",
    it: "Questo è il tuo account. La password si cambia dalla tua pagina; solo un altro amministratore può sospenderlo o togliergli il ruolo.",
  },
  reset: { en: "Reset the password", it: "Reimposta la password" },
  resetHelp: {
    en: "{{name}} gets a new password, and is signed out everywhere.",
    it: "{{name}} riceve una nuova password e deve accedere di nuovo su ogni dispositivo.",
  },
  newPassword: { en: "New password for {{name}}", it: "Nuova password di {{name}}" },
  shownOnce: {
    en: "Pass it on now: it will not be shown again.",
    it: "Comunicala adesso: non verrà più mostrata.",
  },
  suspend: { en: "Suspend", it: "Sospendi" },
  suspendHelp: {
    en: "{{name}} cannot sign in or play until you allow it again. Nothing is deleted.",
    it: "{{name}} non potrà accedere né giocare finché non lo permetti di nuovo. Non si cancella nulla.",
  },
  restore: { en: "Lift the suspension", it: "Riattiva" },
  restoreHelp: { en: "{{name}} can sign in and play again.", it: "{{name}} potrà di nuovo accedere e giocare." },
  teacher: { en: "Teacher", it: "Insegnante" },
  appoint: { en: "Make teacher", it: "Nomina insegnante" },
  appointHelp: {
    en: "{{name}} can then make classes, which nobody else can read.",
    it: "{{name}} potrà creare classi, che nessun altro potrà leggere.",
  },
  dismiss: { en: "No longer a teacher", it: "Non più insegnante" },
  dismissHelp: {
    en: "{{name}} can make no more classes, and keeps the account.",
    it: "{{name}} non potrà più creare classi, ma conserva l'account.",
  },
  promote: { en: "Make administrator", it: "Nomina amministratore" },
  promoteHelp: {
    en: "{{name}} can then do all that you can, to your account too.",
    it: "{{name}} potrà fare tutto ciò che puoi fare tu, anche sul tuo account.",
  },
  demote: { en: "Remove the role", it: "Togli il ruolo" },
  demoteHelp: {
    en: "{{name}} stops being an administrator, and keeps the account.",
    it: "{{name}} non amministra più il sito, ma conserva l'account.",
  },
  tankName: { en: "The tank's name", it: "Nome del carro" },
  rename: { en: "Rename the tank", it: "Rinomina il carro" },
});
