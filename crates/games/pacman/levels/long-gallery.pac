Parlour
Long Gallery
21
27
wwwwwwwwwwwwwWwwwwwwwwwwwww
    sssssssssasssssssss    
qwesqwwesqwesasqwesqwwesqwe
AwcszwwcszwcsaszwcszwwcszwD
aSsssssssssssssssssssssssSa
asqesqwwesqwwwwwesqwwesqesa
asaaszwwcszwwwwwcszwwcsaasa
asaassssss   g   ssssssaasa
asazwwesa qww wwe asqwwcasa
aszwwwcsa ag g ga aszwwwcsa
asssssssa zwwwwwc asssssssa
AwwesqwwD    f    AwwesqwwD
AwwcszwwcsqwwwwweszwwcszwwD
assssssssszwwwwwcsssssssssa
asqwwwwwesssspssssqwwwwwesa
aszwwwwwcsqesasqeszwwwwwcsa
aSssssssssaasasaassssssssSa
AwesqesqwwcasasazwwesqesqwD
zwcszcszwwwcsaszwwwcszcszwc
    sssssssssssssssssss    
wwwwwwwwwwwwwwwwwwwwwwwwwww
