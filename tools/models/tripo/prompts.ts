import type { SlotName } from '../../../src/content/slots';

const STYLE =
  'A stylised game model with chunky, readable shapes, bevelled edges and lightly worn paint. ' +
  'One object, upright, with no ground, base, people, lettering or logos.';

/** The importer tells a vehicle's front from this barrel. */
const GUN = 'Its one gun barrel is level, points straight ahead and sticks out past the hull.';

const snuffer = (design: string): string =>
  `A menacing crewless machine of riveted scrap iron, with a glowing red slit for an eye. ${design} ${GUN}`;

const tower = (design: string): string =>
  `A squat Victorian coastal defence engine of brass, ivory and dark teal riveted iron, on a low stone drum. ${design}`;

const DESIGNS: Record<SlotName, string> = {
  keeper:
    'A small, friendly tank built by boatwrights. A teal hull with the pointed prow of a launch and a brass stem, ' +
    'on two tracks with ivory wheel hubs. A round ivory turret like a diving bell, with brass portholes and a teal ' +
    `hatch. Two brass headlamps, two copper funnels, a coil of rope, a wooden chest and a lantern at the stern. ${GUN}`,
  scrapper: snuffer(
    'A boxy slate-grey dozer tank on two short tracks with red hubs, with a toothed blade striped yellow and black, ' +
      'a square turret with red plates, and a crooked copper chimney.',
  ),
  skitter: snuffer(
    'A low, fast, amber-yellow wedge on four fat treaded wheels, larger at the back, with a small iron turret, ' +
      'two tail fins under a red wing, and a glowing jet nozzle.',
  ),
  lancer: snuffer(
    'A low, sloping, plum-coloured gun carriage without a turret, on two narrow tracks. Its very long barrel is ' +
      'wound with glowing red coils, and two tall capacitors ringed with copper stand at the back.',
  ),
  anvil: snuffer(
    'A massive charcoal foundry on four short tracks under slab skirts, with a yellow ram, a broad turret with red ' +
      'cheek plates, a thick cannon, two tall smokestacks and a glowing furnace grate in its back.',
  ),
  beacon:
    'A slender, tapering lighthouse tower in ivory and teal bands on a round stone foot, with a wooden door, small ' +
    'lit windows, an iron gallery with a brass rail, an open lamp room and a pointed copper roof.',
  'environment-tree':
    'A tall pine with a short bare trunk and seven tiers of drooping boughs, dark green below and lighter at the tip.',
  'environment-bush': 'A low, wide, rounded bush of dense small leaves, dark green with lighter leaves on top.',
  'environment-building':
    'A ruined square house of three storeys, in pale plaster on a stone footing, with dark windows, grey-green ' +
    'shutters and a brick chimney. Half its slate roof is left; one corner has fallen into rafters, brick and rubble.',
  'pickup-cog': 'A thick brass cog standing on its edge, with ten teeth, six spokes and a copper hub.',
  'pickup-umbrella': 'An open sky-blue umbrella of eight panels, with ivory tips, a steel shaft and a wooden crook.',
  'pickup-bell': "A pale lilac-silver ship's bell with a brass band, a brass ring on top and an iron clapper.",
  'pickup-girder': 'A short blue-grey steel I-beam, tilted, with three large dark rivets along its web.',
  'pickup-lifebuoy': 'A plump lifebuoy standing on its edge, in green and ivory segments, with a rope round its rim.',
  'pickup-flare': 'A stubby ivory signal rocket with two orange bands, an orange nose cone and four orange fins.',
  'pickup-ammo': 'An open olive crate with a lime stripe, holding three upright brass shells with copper tips.',
  'pickup-repair': 'A sea-green toolbox with a sloping lid, an arched steel handle and an ivory plus sign on its side.',
  'pickup-magnet': 'A thick pink horseshoe magnet with its two bare steel poles pointing up.',
  'pickup-battery':
    'A blue box battery with an iron lid, one copper and one steel terminal, and a yellow lightning bolt on its side.',
  'tower-cannon': tower('An angular sand-coloured gunhouse with one thick, level iron gun that has a brass muzzle.'),
  'tower-mortar': tower(
    'A fat orange mortar with a wide black mouth, tilted steeply between teal cheeks on a timber bed.',
  ),
  'tower-frost': tower(
    'An ivory boiler with six frosted pale blue vanes, like a snowflake, and a tall ice crystal on top.',
  ),
  'tower-flame': tower(
    'A level brass foghorn with a flame in its mouth, between two red-orange oil tanks, with a copper flue.',
  ),
  'tower-dart': tower(
    'A wide lime-green harpoon bow on a timber stock, with a round glass carboy of green liquid behind it.',
  ),
  'tower-ricochet': tower(
    'An ivory capstan under a large, flat, pink toothed disc, with a chute and two flywheels in front.',
  ),
  'tower-tesla': tower(
    'An upright copper coil under a violet ring and a glowing violet globe, with three violet jars round it.',
  ),
  'tower-sniper': tower(
    'A slim mint-green gun with a very long level barrel and a brass telescope, high on an iron trestle.',
  ),
  'tower-beacon': tower(
    "A ship's wooden signal mast with one yard, two hanging lanterns and four small golden sails round its foot.",
  ),
};

export const promptFor = (slot: SlotName): string => `${DESIGNS[slot]} ${STYLE}`;
