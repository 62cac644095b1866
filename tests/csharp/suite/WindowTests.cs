using System;
using System.Linq;
using System.Reflection;
using Oxitween;
using UnityDouble;
using static Check;

static class WindowTests
{
    [Test]
    static void TheWindowListsLiveTweensAsPlainTextAndKillsThem()
    {
        Type type = Assembly.Load("Oxitween.Editor").GetType("Oxitween.LiveTweensWindow");
        object window = Activator.CreateInstance(type);
        Tween tween = Body("<b>hero").DOMoveX(1, 2).SetId("intro");
        Pass(0.5f);

        Gui.Clicks.Add("Kill");
        type.GetMethod("OnGUI", Suite.Declared).Invoke(window, null);
        string shown = string.Join("|", Gui.Labels.Select(label => label.Text));
        True(new[] { "1 live", "hero", "intro", "0.50 / 2.00" }.All(shown.Contains), shown);
        Equal((false, false), (Gui.Labels.Any(label => label.IsRich), tween.IsActive()));
    }
}
