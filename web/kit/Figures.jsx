/** A row of large numbers, each over its name. @param {{figures: [value: number | string, name: string][]}} props */
export function Figures({ figures }) {
  return (
    <div class="figures card">
      {figures.map(([value, name]) => (
        <p key={name}>
          <b>{value}</b> <span class="quiet">{name}</span>
        </p>
      ))}
    </div>
  );
}
