monster "ingrown_nail" {
  name = { en = "Ingrown Nail", fr = "Ongle incarné" },
  text = { en = "Each blow that it lands digs it in deeper.", fr = "À chaque coup qu’il porte, il se retranche un peu plus." },
  min_rank = 4,
  carries = { "prudence" },
}
