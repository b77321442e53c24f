# The places where a MegaCon keeps dice. Each sheet says how many spaces its own have.

sectors:
  Politics Sector: {asset: Politics, source: Play Area}
  Espionage Sector: {asset: Espionage, source: Play Area}
  Economy Sector: {asset: Economy, source: Play Area}
  Military Sector: {asset: Military, source: Play Area}
  Resource Sector: {source: Play Area}
  Reserve Sector: {spaces: 3, source: Play Area}
  Spent Pool: {source: Play Area}
  Discard Pool: {source: Play Area}
