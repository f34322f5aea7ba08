// Choosing a preset fills in the fields beneath it, and changing one of those makes it custom.

const fieldsOf = (choice) => {
  const prefix = choice.name.replace(/preset$/, "");
  return [...choice.form.elements]
    .filter((field) => field !== choice && field.name.startsWith(prefix))
    .map((field) => [field.name.slice(prefix.length), field]);
};

function fill(field, value) {
  if (field.type === "checkbox") field.checked = Boolean(value);
  else field.value = value ?? field.options?.[0].value ?? "";
  field.dispatchEvent(new Event("filled", { bubbles: true }));
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-presets]") || !target.value) return;
  const preset = JSON.parse(target.dataset.presets)[target.value];
  const fields = fieldsOf(target);
  if (preset) for (const [name, field] of fields) fill(field, preset[name]);
  fields[0][1].closest("details").open = true;
});

document.addEventListener("input", ({ target }) => {
  for (const choice of target.form?.querySelectorAll("[data-presets]") ?? []) {
    if (fieldsOf(choice).some(([, field]) => field === target)) choice.value = "custom";
  }
});
