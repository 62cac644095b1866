using System;
using System.Globalization;
using Oxitween;
using TMPro;
using UnityEngine;
using static Check;

static class CounterTests
{
    static TMP_Text Label() => new GameObject().AddComponent<TextMeshProUGUI>();

    [Test]
    static void ACounterShowsItsNumberInTheFormatAndCultureGiven()
    {
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        (culture.NumberFormat.NumberGroupSeparator, culture.NumberFormat.NumberDecimalSeparator) = (".", ",");
        TMP_Text[] labels = { Label(), Label(), Label(), Label(), Label() };
        DOTween.defaultEaseType = Ease.Linear;
        labels[0].DOCounter(0, -5000, 1);
        labels[1].DOCounter(0, 5000, 1, addThousandsSeparator: false);
        labels[2].DOCounter(0, 5000, 1, culture: culture);
        labels[3].DOCounter(0, 5, 1, "0.0 km", culture);
        labels[4].DOCounter(0, 5e12, 1, "'Score: '#,0");
        Pass(0.5f);
        Equal("-2,500|2500|2.500|2,5 km|Score: 2,500,000,000,000", string.Join("|", Array.ConvertAll(labels, label => label.text)));
    }

    [Test]
    static void ACounterSentOnStartsFromWhatItShows()
    {
        TMP_Text label = Label();
        var counter = label.DOCounter(0, 100, 1).SetEase(Ease.Linear);
        Pass(0.5f);
        counter.ChangeEndValue(250, snapStartValue: true);
        Pass(0.5f);
        Equal("150", label.text);
    }

    [Test]
    static void ABadFormatIsNamedAndLeavesTheText()
    {
        TMP_Text label = Label();
        label.SetNumber(long.MinValue);
        Throws<FormatException>("512", () => label.SetNumber(1, new string('0', 513)));
        Tween counter = label.DOCounter(0, 1, 1, "Q");
        Pass(0.125f);
        Logged(LogType.Exception, "FormatException");
        Equal(("-9223372036854775808", false), (label.text, counter.IsActive()));
    }

    [Test]
    static void CountingAllocatesNothing()
    {
        TMP_Text whole = Label(), fraction = Label(), handled = Label();
        whole.DOCounter(0, 9_000_000, 100).SetUpdate(UpdateType.Manual);
        fraction.DOCounter(0, 9000, 100, "#,0.00 m").SetUpdate(UpdateType.Manual);
        using var engine = new TweenEngine();
        Equal(0, BytesAllocatedBy(() =>
        {
            engine.To(0, 5000, 1, handled, (label, count) => label.SetNumber(count, "N0"));
            for (int frame = 0; frame < 10; frame++)
            {
                DOTween.ManualUpdate(0.125f, 0.125f);
                engine.Update(0.125f);
            }
        }));
        True(whole.text.Contains(",") && fraction.text.EndsWith(" m") && handled.text == "5,000");
    }
}
