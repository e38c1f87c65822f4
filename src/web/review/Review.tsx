export function Review() {
  return <div class="review" />;
}
