import { api } from "./api.js";
import { $, onSubmit } from "./dom.js";
import { t } from "./language.js";

/** Resolves with who is logged in, showing the form if nobody is. */
export async function logIn() {
  const me = await useTicket().catch(() => api("me")).catch(askForToken);
  $("#login").hidden = true;
  $("#me").textContent = me.name;
  document.body.dataset.signedIn = true;
  $("#logout").onclick = () => api("logout", { method: "POST" }).finally(() => location.reload());
  return me;
}

/** Another robot's console sends the operator here with one. It must not stay in the history. */
async function useTicket() {
  const given = new URLSearchParams(location.hash.slice(1));
  const ticket = given.get("ticket");
  if (!ticket) throw new Error("No ticket");
  history.replaceState(null, "", "#desk");
  const me = await api("login", { method: "POST", headers: { Authorization: `Ticket ${ticket}` } });
  return { ...me, cameToTakeOver: given.has("claim") };
}

function askForToken() {
  const form = $("#login form");
  $("#login").hidden = false;
  form.token.focus();
  return new Promise((resolve) =>
    onSubmit(form, async ({ token }) => {
      try {
        const headers = { Authorization: `Bearer ${token.trim()}` };
        resolve(await api("login", { method: "POST", headers }));
        form.reset();
      } catch (error) {
        const key = { 401: "login.wrong", 429: "login.locked" }[error.status];
        $(".problem", form).replaceChildren(key ? t(key) : error.message);
      }
    }),
  );
}
