# `./dev package` runs this on a finished build, and appends the libraries that it was linked with.
package:
  name: nearmiss
  version: ${{ env.get("NEARMISS_VERSION") }}

build:
  string: ${{ env.get("NEARMISS_DEVICE") }}
  script:
    env:
      CMAKE: ${{ env.get("NEARMISS_CMAKE") }}
      BUILT: ${{ env.get("NEARMISS_BUILD") }}
    content:
      - '"$CMAKE" --install "$BUILT" --prefix "$PREFIX" --strip'
      - sed -i "s|@PREFIX@|$PREFIX|" "$PREFIX/share/applications/nearmiss.desktop"

about:
  summary: A desktop editor for driving edge cases

requirements:
  run:
