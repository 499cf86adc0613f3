pack "capsule-variants" { game = "painkiller" }
