// Common words, and a few from the plant. They also give each language's letter frequencies.

export const ENGLISH = `
a about above across after again against air alarm all almost alone along already also always am an and animal
another answer any anyone anything are arm army around as ask at attack away back bad be beautiful because bed
been before began begin behind being believe below best better between big bird black blue boat body book both
box boy break bridge bring brother brown build but buy by call came can car care carry cat change child children
cipher city clear close code coffee cold come control cool could country crate cut danger dark dawn day dear deep
did different dinner do does dog done donut door down draw dream drink during each early earth east easy eat eight
end enemy enough escape even evening ever every everything exit eye face fall family far fast father feel few field
find fine fire first fish five floor fly follow food for found four fox free friend from front full game garden gate
gave get girl give go going gold gone good got great green ground grow had half hand happy hard has have he head
hear heart heavy hello help her here hidden hide high hill him his hold home hope horse hot hour house how hundred
i idea if important in inside into is it its job jumps just keep key kind king knew know lady land large last late
later lazy learn leave left less let letter life light like line listen little live lock long look lost love low
lunch made make man many map may me mean meet meeting men message midnight might mind minute minutes money month moon
more morning most mother move much music must my name near need never new next nice night nine no noon north not
nothing now number of off often old on once one only open or order other our out outside over own page paper part
password people picture place plan plant play please point power problem put question quick quiet rain ran reactor
read ready real red remember rest right river road room round run safe said same saw say school sea second secret see
seem send set seven shall she shift ship short should show side simple since sister six sky sleep slow small so some
someone something soon sorry sound south speak stand star start station stay still stop story street strong such sun
sure table take talk tell ten test text than thank thanks that the their them then there these they thing think third
this those though thought three through time to today together told tomorrow tonight too took top town train tree true
try turn two under until up upon us use very voice wait walk wall want war warm was watch water way we week well went
were west what when where which while white who whole why wife will wind window with without woman word words work
world would write wrong year years yes yet you young your
`;

export const POLISH = `
a aby ala alarm albo ale ani atak bardzo bez będą będę będzie biały blisko bo brat brama był była było były być cały
chce chcę chleb chociaż chwila ci cicho cię ciebie ciemno co coś czarny czas czasu czego czekaj czekam czerwony
często człowiek cztery czy czyli daleko dalej dla dlaczego dlatego długo dnia do dobra dobry dobrze dom domu dopiero
dość droga drugi drzewo drzwi duży dużo dwa dwie dziecko dzieci dziesięć dziewięć dzień dziękuję dzisiaj dziś
elektrownia gdy gdyby gdzie głowa go godzina godzinie góra gra hasło i ich idzie idę ile im inny iść ja jak jaki
jako ją je jeden jedna jednak jego jej jest jestem jesteś jesteśmy jeszcze jeśli jeżeli jutro już każdy kawa kiedy
kilka klucz kobieta kocham koniec kot kota kraj król książka kto ktoś która które który las lat lub lubię ludzie
ma mają mam mama mamy mało mały masz matka mi miał miasto mieć miejsce między miłość minut mnie mną mogę moja moje
morze most może można mój mówi mu musi muszę my myślę na nad nam napisz nas nasz nawet nic nich nie niebo niech niego
niej nigdy nikt nim niż noc nocy nowy o obiad obok oczy od ogień ojciec okno on ona one oni ono oraz osiem ostatni
otwórz pan pani pączek pączki pewnie pierwszy pies pieniądze piękny pięć plan po pod pokój pokoju polska południe
pomoc pomocy ponieważ potem powiedział poza północ północy później praca pracy prawda prawie proszę przed przecież
przez przy przyjaciel przyjdź psa pytanie rano raz razem reaktor ręka rodzina rok roku również rzecz rzeka sam sama
samochód są serce siebie siedem się skrzynia słońce słowo sobie spotkamy spotkanie sprawa stary stół strona swoje
swój szkoła sześć szybko szyfr ścianie świat świecie światło świcie ta tajna tajne tak taki także tam te tego tej
tekst temu ten teraz też to tobie trochę trzeba trzy tu tutaj twój ty tych tydzień tylko tym u uciekaj ulica uwaga
w wam was wczoraj we wiadomość widzę wieczorem wiele wielki wiem wiesz więc więcej witaj właśnie woda wody wojna
wojsko wróg wszyscy wszystko wtedy wy wyjście z za zaraz zawsze ze zielony ziemia zmiana znowu zobacz został żaden
że żeby żona życie
`;
