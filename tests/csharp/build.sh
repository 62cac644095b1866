# shellcheck shell=bash
# Builds and runs the projects of Oxitween.sln. Sourced by the scripts beside it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# OXITWEEN_DEFINES holds extra defines, separated by commas. Each set is built in a folder of its own.
defines=${OXITWEEN_DEFINES:-}
out=$root/build/csharp${defines:+-${defines//,/-}}
package=$root/bindings/unity
native=${CARGO_TARGET_DIR:-$root/target}/release

# build FLAVOUR PROJECT: leaves the project, optimised, in $out/FLAVOUR/PROJECT.
build() {
    mkdir -p "$out"
    OxitweenFlavour=$1 OxitweenOutput=$out OxitweenPackage=$package flock "$out/lock" \
        "$root/tools/dotnet" msbuild "$root/tests/csharp/projects/$2.csproj" -restore -property:Configuration=Release \
        -verbosity:quiet -noLogo >&2
}

# build_program dotnet|mono SOURCE: sets $program.
build_program() {
    local source key stamp
    source=$(realpath "$2")
    key=$1-$(cksum <<<"$source" | cut -d' ' -f1)
    # shellcheck disable=SC2034 # The scripts that source this one use it.
    program=$out/player/$key/Program.dll stamp=$out/player/$key/built
    # MSBuild takes seconds to find that nothing has changed, and benchmarks call this in a loop.
    if [ -f "$stamp" ] && [ -z "$(find "$source" "$package/Runtime" "$root"/tests/csharp/{double,projects} -cnewer "$stamp")" ]; then
        return
    fi
    mkdir -p "$out/player/$key"
    touch "$stamp.$$"
    OxitweenProgram=$source OxitweenProgramKey=$key OxitweenRuntime=$1 build player Programs
    mv "$stamp.$$" "$stamp"
}

build_native() {
    (cd "$root" && cargo build --release --quiet >&2)
}

install_nunit() {
    "$root/tools/apt-install" libnunit-framework2.6.3-cil
}

# The real UniTask, for the project of that name. Call it from the root.
fetch_unitask() {
    local version=2.2.5 sha256=dd89936982fc32a962ac09db926ee0bcc7ca2ab9a02c1553393031345aaf7d2f
    local folder=.tools/unitask node
    local tarball=$folder/com.cysharp.unitask-$version.tgz
    if [ ! -f $tarball ]; then
        node=$(tools/conda-bin node nodejs)
        mkdir -p $folder
        PATH=$node:$PATH npm pack --loglevel error --pack-destination $folder com.cysharp.unitask@$version >&2
    fi
    sha256sum --check --quiet <<<"$sha256  $tarball"
    tar --extract --file $tarball --directory $folder --exclude External package/Runtime
}

# launch dotnet|mono|unity-mono PROGRAM ARGUMENT...: runs a program on the native library.
launch() {
    local command=("$root/tools/$1")
    [ "$1" != dotnet ] || command+=(exec --runtimeconfig "$root/tests/csharp/runtimeconfig.json")
    LD_LIBRARY_PATH=$native${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} "${command[@]}" "${@:2}"
}
