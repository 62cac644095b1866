using System.Runtime.CompilerServices;
using UnityEngine.Scripting;

[assembly: AlwaysLinkAssembly]
[assembly: InternalsVisibleTo("Oxitween.Editor")]
[assembly: InternalsVisibleTo("Oxitween.UniTask")]
