export default { computer: "Computer", player: "Player", spectator: "Spectator" };
