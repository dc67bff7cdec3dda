Parlour
Clock Tower
21
27
qwwwwwWwwe wwwww qwwWwwwwwe
asssssawwasssssssawwasssssa
asqweszwwcsqwwweszwwcsqwesa
aSawassssssawwwassssssawaSa
aszwWwweswwXwWwXwwsqwwWwcsa
asssawwasssssasssssawwasssa
zwwszwezWwwwsaswwwWcqwcswwc
   sssawa    g    awasss   
qwwsaszwc qww wwe zwcsaswwe
asssas    ag g ga    sasssa
asqwDsqwe zwwwwwc qwesAwesa
aszwcsawa    f    awaszwcsa
asssssawzwwesasqwwcwasssssa
zwwswwXwwwwcsaszwwwwXwwswwc
   sssssssssspssssssssss   
qwwsqwweswwwwWwwwwsqwweswwe
asssawwasssssasssssawwasssa
aSqwcwwasqwesasqwesawwzweSa
aszwwwwcszwcsaszwcszwwwwcsa
asssssssssssssssssssssssssa
zwwwwwwwww wwwww wwwwwwwwwc
