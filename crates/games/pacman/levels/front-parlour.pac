Parlour
Front Parlour
21
27
qwwwwwwwwwwwwwwwwwwwwwwwwwe
asssssssssssssssssssssssssa
asqwesqwwwwesasqwwwwesqwesa
aSzwcszwwweasasaqwwwcszwcSa
asssssssssaasasaasssssssssa
asqwesqwesaasasaasqwesqwesa
aszwcsawaszcsaszcsawaszwcsa
asssssawa    g    awasssssa
zwwwwszwc qww wwe zwcswwwwc
     s    ag g ga    s     
qwwwwsqwe zwwwwwc qweswwwwe
asssssawa    f    awasssssa
asqwesawasqwwwwwesawasqwesa
aszwcszwcszwwwwwcszwcszwcsa
asssssssssssspssssssssssssa
asqwesqwwwwesasqwwwwesqwesa
aSawaszwwweasasaqwwwcsawaSa
asawasssssaasasaasssssawasa
aszwXwwwwszcsaszcswwwwXwcsa
asssssssssssssssssssssssssa
zwwwwwwwwwwwwwwwwwwwwwwwwwc
