# The name of something a wizard can wear, carry or cast. At most 26 characters.
wardrobe-name =
    { $word ->
        [hat-crook] Crooked Hat
        [hat-moon] Moon Hat
        [hat-plume] Plumed Hat
        [hat-pot] Supper Pot
        [hat-nest] Goose Nest
        [hat-toadstool] Toadstool Cap
        [hat-teapot] Teapot
        [hat-jester] Jester's Cap
        [hat-pirate] Captain's Hat
        [hat-antlers] Blossom Antlers
        [hat-orrery] Orrery
        [hat-dragon] Dragon's Hoard
        [hat-sun] Sunrise Crown
        [hat-vespera] Candle Crown
        [hat-zizzle] Birthday Cake
        [hat-ossara] Overdue Books
        [hat-pomposa] Diva's Wig
        [hat-mirage] Odd Sock Topper
        [hat-malgrath] Overlord's Crown
        [hat-pip] Duckling Saucepan
        [hat-twins] Spare Twin
        [hat-percival] Cuckoo Hat
        [hat-dizzy] Whirlwind Hat
        [hat-melissa] Beehive Hat
        [hat-nemo] Lampshade Disguise
        [hat-boris] Cannon Cap
        [hat-halley] Comet Cap
        [hat-ambrosia] Crown of Books
        [staff-plain] Trusty Staff
        [staff-broom] Broom
        [staff-fish] Fish on a Fork
        [staff-lollipop] Lollipop
        [staff-sunflower] Sunflower
        [staff-storm] Grumpy Cloud
        [staff-serpent] Golden Serpent
        [staff-phoenix] Phoenix Staff
        [staff-grumbold] Toll Barrier
        [staff-brannock] The Last Spoon
        [staff-tock] Cuckoo Staff
        [staff-marrow] Turnip Ladle
        [staff-fenwick] Captive Sun
        [staff-glacia] Duck Lolly
        [staff-marina] Goldfish Staff
        [staff-cinder] Toasted Marshmallow
        [staff-brunhild] Heavier Wand
        [cape-plain] Plain Cape
        [cape-quilt] Patchwork Quilt
        [cape-leaves] Cloak of Leaves
        [cape-bat] Bat Wings
        [cape-ermine] Royal Ermine
        [cape-peacock] Peacock Train
        [cape-seraph] Angel Wings
        [shield-star] Star Shield
        [shield-toast] Jam Toast
        [shield-target] Bullseye
        [shield-tortoise] Worried Tortoise
        [shield-owl] Owl Shield
        [shield-lion] Lion Shield
        [shield-aegis] Golden Aegis
        [spell-fire] Fireball
        [spell-frost] Frost
        [spell-bolt] Lightning
        [spell-frog] Flying Frog
        [spell-bubbles] Bubbles
        [spell-rose] Rose
        [spell-wave] Wave
        [spell-ghost] Ghost
        [spell-rainbow] Rainbow
       *[spell-wyrm] Dragon's Roar
    }

# The name of a shelf, which holds one kind of item. At most 26 characters.
wardrobe-shelf =
    { $word ->
        [hat] Hats
        [staff] Staffs
        [cape] Capes
        [shield] Shields
        [spell] Spell effects
        [theme] Backdrops
        [title] Titles
       *[supply] Supplies
    }

# A choice in the character editor's menus: hairstyles, expressions, extras and hair colors, in that order. At most 26 characters.
look-choice =
    { $word ->
        [mane] Mane
        [beard] Beard
        [bob] Bob
        [crest] Crest
        [curls] Curls
        [spikes] Spikes
        [cropped] Cropped
        [braids] Braids
        [locs] Locs
        [ponytail] Ponytail
        [scarf] Headscarf
        [sleek] Sleek
        [swept] Swept
        [ready] Ready
        [bright] Bright
        [sly] Sly
        [mild] Gentle
        [grim] Grim
        [wink] Wink
        [calm] Calm
        [fierce] Fierce
        [shy] Shy
        [none] None
        [glasses] Glasses
        [moustache] Mustache
        [patch] Eye patch
        [freckles] Freckles
        [scar] Scar
        [stars] Star face paint
        [orange] Ginger
        [gold] Blond
        [wood] Brown
        [dark] Dark brown
        [coal] Black
        [snow] White
        [red] Red
        [pink] Pink
        [blue] Blue
        [teal] Teal
        [violet] Violet
       *[green] Green
    }
wardrobe-won = 🎩 You won something to wear: **{ $garment }**. Put it on in `/shop`.
look-button = Change look
look-skin = Skin tone
look-explained = All of this is free. The shop has hats, staffs and more.
look-slot =
    { $slot ->
        [head] Hairstyle: { $current }
        [hair] Hair color: { $current }
        [face] Expression: { $current }
       *[extra] Extra: { $current }
    }
