// The button that prints a page.

const button = document.getElementById("print");

button?.addEventListener("click", async () => {
  // On a slow link, a picture that has not come yet would be a blank on the paper.
  button.ariaBusy = "true";
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  const wasWaiting = button.ariaBusy === "true";
  button.ariaBusy = "false";
  // Of two taps that waited for the same pictures, only the first prints.
  if (wasWaiting) print();
});
