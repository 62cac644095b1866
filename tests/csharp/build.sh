# shellcheck shell=bash
# Compiles the Unity package against the test double with the SDK's own compiler. Sourced by the scripts beside it.
shopt -s globstar nullglob
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# OXITWEEN_DEFINES holds extra defines, separated by commas. Each set is built in a folder of its own.
defines=${OXITWEEN_DEFINES:-}
out=$root/build/csharp${defines:+-${defines//,/-}}
package=$root/bindings/unity
native=${CARGO_TARGET_DIR:-$root/target}/release

# The newest SDK, from a line such as "8.0.408 [/usr/lib/dotnet/sdk]".
sdk=$("$root/tools/dotnet" --list-sdks | sed -n '$s/^\([^ ]*\) \[\(.*\)\]$/\2\/\1/p')
: "${sdk:?dotnet has no SDK: install the .NET 8 SDK}"
packs=$sdk/../../packs
netstandard=-r:$packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll

# What Unity compiles with, and every warning fatal.
strict=(-langversion:9.0 -warn:5 -warnaserror -nullable:enable "$netstandard")
# shellcheck disable=SC2034 # The scripts that source this one use it.
modules=$(sed -n 's/.*"define": "\(.*\)".*/\1/p' "$package/Runtime/Unity/Oxitween.Unity.asmdef" | paste -sd,)

# compile OUTPUT ARGUMENT...: does nothing if neither the arguments nor the files they name have changed.
compile() (
    output=$1
    shift
    inputs=()
    for argument; do
        case $argument in *.cs | -r:"$out"/*) inputs+=("${argument#-r:}") ;; esac
    done
    stamp=$({ echo "$@"; cat "${inputs[@]}"; } | cksum)

    mkdir -p "$(dirname "$output")"
    exec 9>>"$output.stamp"
    flock 9
    if [ ! -f "$output" ] || [ "$(cat "$output.stamp")" != "$stamp" ]; then
        : >"$output.stamp"
        "$root/tools/dotnet" "$sdk/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib -optimize -unsafe \
            -deterministic -debug:portable -target:library -out:"$output" ${defines:+"-define:$defines"} "$@" >&2 || exit
        echo "$stamp" >"$output.stamp"
    fi
)

# build_package FLAVOUR DEFINES: leaves in $libraries the assemblies that a script can use.
build_package() {
    local double=$out/UnityEngine.dll core=$out/Oxitween.Core.dll unity=$out/$1/Oxitween.Unity.dll
    compile "$double" "${strict[@]}" -nullable:disable "$root"/tests/csharp/double/**/*.cs
    compile "$core" "${strict[@]}" -doc:"${core%.dll}.xml" "$package"/Runtime/Core/**/*.cs
    compile "$unity" "${strict[@]}" -doc:"${unity%.dll}.xml" -define:"$2" -r:"$double" -r:"$core" \
        "$package"/Runtime/Unity/**/*.cs
    libraries=("$double" "$core" "$unity")
}

build_native() {
    (cd "$root" && cargo build --release --quiet >&2)
}

# launch dotnet|mono|unity-mono PROGRAM ARGUMENT...: runs a program beside $libraries, on the native library.
launch() {
    local runtime=$1 program=$2
    shift 2
    ln -sf "${libraries[@]}" "$(dirname "$program")"
    cp "$root/tests/csharp/runtimeconfig.json" "${program%.*}.runtimeconfig.json"
    LD_LIBRARY_PATH=$native${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} "$root/tools/$runtime" "$program" "$@"
}
