"""Common given names from many languages, without accents. One counts for a column; its absence rules nobody out."""

_NAMES = """
aaliyah aarav aaron abby abdul abdullah abigail ada adam adebayo aditi aditya adrian adriana agnes agnieszka ahmad
ahmed ahmet aidan aiko aisha ajay akira alan alberto alejandra alejandro aleksander alessandro alex alexander alexandra
alexei alfie ali alice alicia alison amanda amara amelia amelie amina amir amit amy ana ananya anders andre andrea
andreas andrei andrew andrzej andy angela anil anita anja anjali ann anna anne annie anthony antoine anton antonio anya
aoife arjun arthur asha ashley astrid aurora ava ayesha aylin ayse barbara barry bart bas bea beatrice beatriz becky
ben benjamin bernard beth betty bianca bilal bill bjorn bob brandon brenda brendan brian bridget bruce bruno caitlin
callum cameron camila camille cara carl carla carlos carmen carol caroline catarina catherine cathy cecilia celine
chang charles charlie charlotte chen chiara chidi chinedu chioma chloe chris christian christina christine christopher
ciara claire clara clare claudia colin connor craig cristina cynthia daan daisy dan dana daniel daniela danielle danny
daria darren dave david debbie deborah deepa deepak denise dennis derek dev diana diane diego dieter dimitri dina divya
dmitri dominic donald donna dora doris dorothy dylan ed eddie eduardo edward eileen elaine eleanor elena eleni eli
elias elif elijah elisa elizabeth ella ellen ellie elsa emeka emil emilia emily emma emre enrique eric erica erik erin
esther ethan eva eve evelyn ewa fabio farah fatima fatma federico felipe felix femi femke fernanda fernando finn fiona
francesca francesco francisco francois frank fred freya gabriel gabriela gareth gary gemma geoff george gerard gina
giorgos giovanni giulia giuseppe gloria goran gordon grace graham greg greta guillaume gustavo hamza hana hanna hannah
hans harriet harry haruto hassan heather heidi heike helen helena helga henri henrik henry hiro hiroshi holly hugh hugo
hussein ian ibrahim ida igor imani imran ines inge ingrid irene irina isaac isabel isabella isabelle isla ivan ivana
jack jackie jacob jacques jake jakob jakub jamal james jamie jan jana jane janet jason javier jean jeff jen jennifer
jenny jens jeremy jeroen jess jessica jill jim jin jing jo joan joana joanna joanne joao joe joel johan johanna
johannes john jon jonas jonathan joost jorge jose josef joseph josh joshua joyce juan judith judy jules julia julian
julie julien jun jurgen justin kai karen karim karin karl kasia katarzyna kate katharina katherine kathleen katie katja
katrin kavya keith kelly ken kenji kenneth kerry kevin khalid kieran kim kiran klaus kofi krzysztof kumar kwame kyle
lakshmi lara larry lars laura lauren layla lea leah lee leila lena leo leon leonardo li liam lily lin linda ling lisa
liz lorenzo lotte louis louise luc luca lucas lucia lucy luis luisa luiz lukas luke lydia lynn maarten madeleine magda
magdalena maggie mahmoud maja malik manoj manon manuel marc marcel marco marcos marcus marek margaret maria mariam
mariana marie marija marina mario marion mark marko markus marta martha martin martina mary maryam mateo mathieu matt
matteo matthew matthias max maya meera megan mehmet mei mel melanie melissa mia michael michal michel michele michelle
miguel mike mikhail mila ming minh miriam mo mohamed mohammad mohammed moira molly monica monika moshe muhammad mustafa
nadia nancy naomi natalia natalie natasha nathalie nathan neha neil ngozi nguyen nia niamh nick nicola nicolas nicole
nigel nikhil nikolai nikos nils nina nisha noa noah noor nora norman nuno nur oksana ola olga oliver olivia olivier
oluwaseun omar oscar owen pablo pam pamela paola paolo pat patricia patrick paul paula paulo pavel pawel pedro pete
peter petra phil philip philippe phoebe pierre pieter pilar piotr pooja priya rachel rafael rahul raj rajesh ralph
ramesh ramon rania raquel raul ravi rebecca renata rene ricardo richard rick rita rob robert roberto robin rodrigo
roger rohan ron rosa rose rosie ross roy rui ruth ryan sabine sachin sakura sally salma sam samantha samir samira
samuel sana sandeep sandra sanjay sanne santiago sara sarah sasha scott sean sebastian sergei sergio shane shannon
sharon sheila shirley silvia simon simone sinead siobhan sipho sofia sonia sonja sophia sophie stefan stefano stella
stephanie stephen steve steven stuart sue sunil sunita suresh susan susanne suzanne sven svetlana sylvia takashi tamar
tanya tara tariq taro tatiana ted teresa terry tess tessa thabo thandi theo theresa thomas tiago tim timothy tina
tobias toby todd tom tomas tomasz tony tracy tran trevor tunde tyler uma ursula usha uwe valentina valerie vanessa vera
veronica vicky victor vijay vikram viktor vincent vivek vladimir walter wang wanjiru wei wendy will willem william
wolfgang xavier xin yan yasmin yuki yuna yuri yusuf yvonne zach zainab zara zeynep zhang zoe zofia
"""
GIVEN_NAMES = frozenset(_NAMES.split())
