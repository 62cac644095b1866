using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Oxitween.Unity")]
