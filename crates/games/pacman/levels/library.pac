Parlour
Library
21
27
qwwwwwwwwwwwwWwwwwwwwwwwwwe
aSsssssssssssasssssssssssSa
asqesqesqwwesasqwwesqesqesa
asaasaaszwwcsaszwwcsaasaasa
asaasaasssssssssssssaasaasa
aszcszcsasqwwwwwesaszcszcsa
asssssssaszwwwwwcsasssssssa
AwwesqwwD    g    AwwesqwwD
zwwcszwwc qww wwe zwwcszwwc
    s     ag g ga     s    
qwwesqwwe zwwwwwc qwwesqwwe
AwwcszwwD    f    AwwcszwwD
asssssssasqwwwwwesasssssssa
asqesqesaszwwwwwcsasqesqesa
asaasaasssssspssssssaasaasa
asaaszcsqeswwwwwsqeszcsaasa
asaassssaasssssssaassssaasa
asaasqwwcasqwwwesazwwesaasa
aszcszwwwcszwwwcszwwwcszcsa
aSsssssssssssssssssssssssSa
zwwwwwwwwwwwwwwwwwwwwwwwwwc
