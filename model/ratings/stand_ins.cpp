#include "model/ratings/stand_ins.h"

#include "model/core/random.h"

namespace lacuna {

QStringList standInsFor(const QStringList& ids, StandInKey key) {
    // Short, to fit a table's headers; never unkind; and unlike people's names, so that none is taken for
    // real.
    static const QStringList adjectives =
        QString(
            "Agile Airy Alert Alpine Ample Aqua Azure Balmy Beige Blue Bold Brave Brisk Busy Calm Civil "
            "Clear "
            "Cool Comfy Cosy Crisp Cyan Dandy Deft Dewy Dusky Eager Early Elfin Even Fair Fancy Fine Firm "
            "Fleet Fond Free Fresh Glad Gold Grand Green Hazy Handy Happy Hearty Icy Ideal Inky Indigo "
            "Jaunty "
            "Jazzy Jolly Just Keen Kind Lemon Lilac Lime Lithe Loyal Lucid Lucky Lunar Magic Mauve Merry "
            "Mild Mellow Minty Mossy Navy Neat Neon Nifty Noble Ochre Oaken Peach Perky Plum Polar Prime "
            "Proud "
            "Quick Quiet Rainy Rapid Rare Ready Regal Retro Roving Royal Rustic Russet Steady Salty Sharp "
            "Shiny "
            "Silky Sleek Smart Snowy Snug Solar Sonic Spry Sunlit Super Swift Teal Tidal Tidy Topaz True "
            "Urban Vivid Warm Wavy Wild Windy Wise Witty Woolly Zany Zesty Zippy")
            .split(' ');
    static const QStringList animals =
        QString(
            "Ant Auk Badger Bat Bear Beaver Bee Beetle Bison Bobcat Camel Carp Cat Civet Clam Cobra Cod Colt "
            "Condor Coot Coyote Crab Crane Crow Cuckoo Deer Dingo Dodo Dove Duck Eagle Eel Egret Eider Eland "
            "Elk Emu Falcon Fawn Ferret Finch Foal Fox Frog Gannet Gecko Gerbil Gnu Goat Goose Grebe Grouse "
            "Gull Hare Hawk Heron Horse Husky Ibex Ibis Iguana Impala Jaguar Kite Kiwi Koala Koi Lamb Lark "
            "Lemur Lion Llama Lynx Macaw Magpie Marlin Marmot Marten Mink Mole Moose Moth Mouse Newt Ocelot "
            "Okapi Orca Oriole Oryx Osprey Otter Owl Panda Parrot Perch Petrel Pika Pike Plover Pony Puffin "
            "Puma Quail Rabbit Raven Rhea Rook Salmon Seal Shark Skua Squid Stag Stoat Stork Swan Tapir Tern "
            "Tiger Toucan Trout Tuna Turtle Vole Wolf Wren Yak Zebra")
            .split(' ');
    std::vector<int> uses(adjectives.size() * animals.size());
    QStringList standIns;
    standIns.reserve(ids.size());
    for (const QString& id : ids) {
        // qHash differs between machines and versions of Qt.
        std::uint64_t hash = key;
        for (const QChar letter : id) {
            hash = Random(hash, letter.unicode()).next();
        }
        const int drawn = Random(hash, key).below(int(uses.size()));
        const QString name = adjectives[drawn / animals.size()] + ' ' + animals[drawn % animals.size()];
        const int use = ++uses[drawn];
        standIns << (use == 1 ? name : name + ' ' + QString::number(use));
    }
    return standIns;
}

} // namespace lacuna
