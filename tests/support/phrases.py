"""What people say and paste. The expert's page and the assistant must both take all of it."""

# A line, and the letters that it gives from A1 on.
COLOUR_LINES = {
    "yel azu mau pur mag che mag bro": "YZVPMHMN",
    "mag cya ora bro": "MCON",
    "yellow (Y), azure (Z)": "YZ",
    "jaune (Y) jaune (Y) Y": "YYY",
    "Row 1: M, Z, Z, P.": "MZZP",
    "Rangée 1 : M, Z, Z, P.": "MZZP",
    "Ряд 1: M, Z, Z, P.": "MZZP",
    "Mike Zulu Zulu Papa": "MZZP",
    "Marcel Zoé Zoé Pierre": "MZZP",
    "Майк Зулу Зулу Папа": "MZZP",
    "MVCA PAPA": "MVCAPAPA",
}

# A line, and the same turn in its shortest form.
TURN_LINES = {
    "B1 black, reply A3": "B1 A3",
    "[B1]: all black. Reply: [A3].": "B1 A3",
    "Press Bravo 1. Black, reply Alfa 3": "B1 A3",
    "Presse B1. Noir, réponse A3.": "B1 A3",
    "Жми B1. Чёрный, ответ A3": "B1 A3",
    "D2 red, reply D4": "D2 red D4",
    "D2 green, dug C3, reply D4": "D2 green C3 D4",
    "[D2]: green, dug cell C3. Reply [D4]": "D2 green C3 D4",
    "D2 dug C3 reply D4": "D2 green C3 D4",
    "D2 green, reply D4, white C3": "D2 green C3 D4",
    "D2 vert, C3 creusée, réponse D4": "D2 green C3 D4",
    "D2 зелёный, раскопана C3, ответ D4": "D2 green C3 D4",
    "D2 strike, new colours": "D2 strike",
    "D2 erreur, nouvelles couleurs": "D2 strike",
}
