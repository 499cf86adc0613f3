// The panels that are more than a tool's fields.

/** @import { Table } from "./table.js" */
import { icon, qrCode } from "./art.js";
import { die } from "./dice.js";
import { button, form, h } from "./dom.js";
import { percent, quoted, t } from "./words.js";

/** @param {Table} table */
export function showRoller(table) {
  const title = t("Roll dice", "Lancer des dés");
  const roll = (/** @type {string} */ dice) => table.use(`/roll ${dice}`, title);
  const input = h("input", { required: true, autocapitalize: "none", placeholder: "2d6+1", "aria-label": t("Dice", "Dés") });
  const key = (/** @type {number} */ faces) => {
    const element = button("key face", () => roll(`1d${faces}`), die({ faces, value: faces }));
    element.setAttribute("aria-label", `d${faces}`);
    return element;
  };
  table.panel.open(
    title,
    h("div", { class: "pad" }, [4, 6, 8, 10, 12, 20, 100].map(key)),
    form("typed", () => roll(input.value), input, h("button", { class: "primary" }, t("Roll", "Lancer"))),
  );
}

/** @param {Table} table */
export async function showHint(table) {
  const title = t("Hint", "Conseil");
  const { ask } = table.view;
  const thinking = h("p", { class: "faint" }, t("Playing ahead…", "Je joue la suite…"));
  table.panel.open(title, thinking);
  const reply = await table.send("/hint");
  if (!reply || !thinking.isConnected || !table.panel.element.open) return;
  if (!reply.hint?.length) {
    table.panel.close();
    return table.present(reply, title);
  }
  const labelOf = (/** @type {string} */ word) =>
    ask?.labels[ask.options.indexOf(word)] ?? reply.status.creatures.find(({ id }) => id === word)?.name ?? word;
  const moves = reply.hint.map(({ line, score, won, lost }) => {
    const play = () => {
      table.panel.close();
      table.answer(line, ask?.id);
    };
    const figures = t(
      `Score ${score.toFixed(1)} · won ${percent(won)} · lost ${percent(lost)}`,
      `Score ${score.toFixed(1).replace(".", ",")} · gagné ${percent(won)} · perdu ${percent(lost)}`,
    );
    return button("pick", play, h("b", {}, line.split(" ").map(labelOf).join(" · ")), h("span", {}, figures));
  });
  table.panel.open(
    title,
    h(
      "p",
      { class: "faint" },
      t("The best move is first. Tap one to play it.", "Le meilleur coup est en tête. Touchez-en un pour le jouer."),
    ),
    h("div", { class: "picks" }, moves),
  );
}

/** @param {Table} table @param {string} label @param {string} link */
function linkField(table, label, link) {
  const input = h("input", { readonly: true, value: link });
  input.addEventListener("focus", () => input.select());
  const copy = async () => {
    input.select();
    // The clipboard's own API is missing over plain HTTP, as on a local network.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) table.panel.tell(t("Copied.", "Copié."));
  };
  return h(
    "div",
    { class: "typed" },
    h("label", { class: "field" }, h("span", {}, label), input),
    button("quiet", copy, t("Copy", "Copier")),
  );
}

/** @param {Table} table */
export async function showLinks(table) {
  /** @type {{ join: string, watch: string, qr: string[] } | undefined} */
  const links = await table.fetch("links");
  if (!links) return;
  const renew = async () => (await table.send("/links new"))?.ok && showLinks(table);
  table.panel.open(
    t("Invite", "Inviter"),
    qrCode(links.qr, t("QR code of the players’ link", "Code QR du lien des joueurs")),
    linkField(table, t("For players", "Pour les joueurs"), links.join),
    linkField(table, t("For a shared screen", "Pour un écran commun"), links.watch),
    button("quiet", renew, icon("redo"), t("Replace both links", "Remplacer les deux liens")),
  );
}

/** @param {Table} table @param {string} name */
export async function showInvitation(table, name) {
  const title = t("New link", "Nouveau lien");
  const reply = await table.send(`/invite ${quoted(name)}`);
  const link = reply?.lines.map(({ text }) => /https?:\S+#player=[\w-]+/.exec(text)?.[0]).find(Boolean);
  if (link) table.panel.open(title, linkField(table, t(`For ${name} only`, `Pour ${name} seulement`), link));
  else if (reply) table.present(reply, title);
}
