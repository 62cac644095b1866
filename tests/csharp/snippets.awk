# Turns the csharp blocks of Markdown files into one C# file. A block holds types, or statements of a MonoBehaviour's method.
/^```csharp/ { inside = 1; usings = body = ""; first = FNR + 1; next }

inside && /^```/ {
    inside = 0
    printf "namespace Snippet%d { using System; using Oxitween; %s\n", ++count, usings
    if (usings !~ /System.Numerics/) print "using UnityEngine;"
    types = body ~ /(^|\n)([a-z]+ )*(class|struct) /
    if (!types) print "class Script : UnityEngine.MonoBehaviour { async System.Threading.Tasks.Task Run() {"
    printf "#line %d \"%s\"\n%s#line default\n%s\n", first, FILENAME, body, types ? "}" : "}}}"
}

inside && /^using [A-Z][A-Za-z.]*;/ { usings = usings $0 "\n"; $0 = "" }
inside { body = body $0 "\n" }

END { exit !count }
