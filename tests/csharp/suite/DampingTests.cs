using System;
using System.Globalization;
using System.IO;
using System.Linq;
using Oxitween;
using UnityEngine;
using static Check;

static class DampingTests
{
    static Vector3 Parse(string text)
    {
        float[] v = (text + ",0,0").Split(',').Select(n => n == "inf" ? float.PositiveInfinity : float.Parse(n, CultureInfo.InvariantCulture)).ToArray();
        return new Vector3(v[0], v[1], v[2]);
    }

    [Test]
    static void SmoothDampGivesUnitysBits()
    {
        string[] rows = File.ReadAllLines("tests/conformance/cases/smooth_damp.tsv").Skip(1).ToArray();
        True(rows.Length > 500);
        None(rows.Where(row =>
        {
            Vector3[] n = row.Split('\t').Skip(1).Select(Parse).ToArray();
            Vector3 rate = n[2];
            Vector2 flatRate = rate;
            Vector3 value = row.Split('\t')[0] switch
            {
                "float" => new Vector3(Damping.SmoothDamp(n[0].x, n[1].x, ref rate.x, n[3].x, n[4].x, n[5].x), 0),
                "angle" => new Vector3(Damping.SmoothDampAngle(n[0].x, n[1].x, ref rate.x, n[3].x, n[4].x, n[5].x), 0),
                "vec2" => (Vector3)Damping.SmoothDamp<Vector2>(n[0], n[1], ref flatRate, n[3].x, n[4].x, n[5].x),
                _ => Damping.SmoothDamp(n[0], n[1], ref rate, n[3].x, n[4].x, n[5].x),
            };
            return !value.Equals(n[6]) || !(row.StartsWith("vec2") ? (Vector3)flatRate : rate).Equals(n[7]);
        }));
    }

    [Test]
    static void TheBatchEqualsSingleCallsAndChecksItsSpans()
    {
        Vector3[] values = Enumerable.Range(0, 37).Select(i => Vector3.one * i).ToArray(), targets = new Vector3[37], rates = new Vector3[37];
        Damping.SmoothDampAll<Vector3>(values, targets, rates, 0.3f, 50, 0.02f);
        Vector3 rate = default;
        Equal((Damping.SmoothDamp(Vector3.one * 36, default, ref rate, 0.3f, 50, 0.02f), rate), (values[36], rates[36]));
        Throws<ArgumentException>("length", () => Damping.SmoothDampAll<Vector3>(values, new Vector3[1], rates, 1, 1, 1));
        Throws<ArgumentException>("overlap", () => Damping.SmoothDampAll<Vector3>(values, values, rates, 1, 1, 1));
    }

    [Test]
    static void CriticalDampingLagsAlikeAtAnyFrameRate()
    {
        foreach (int rate in new[] { 30, 144 })
        {
            float value = 0, velocity = 0;
            for (int frame = 1; frame <= rate; frame++)
                value = Damping.CriticalDamp(value, 200f * frame / rate, ref velocity, 0.05f, 1f / rate, targetVelocity: 200);
            Near(190, value, 0.01f);
        }
    }

    [Test]
    static void RotationsAreDampedAndSprung()
    {
        Quaternion goal = Quaternion.Euler(0, 90, 0);
        Vector3 damped = default, sprung = default;
        float angle = 0, swing = 0;
        Near(Damping.CriticalDamp(0, 90, ref angle, 0.3f, 0.1f), Damping.CriticalDampRotation(Quaternion.identity, goal, ref damped, 0.3f, 0.1f).eulerAngles.y, 0.05f);
        Near(Damping.Spring(0, 90, ref swing, 2, 0.3f, 0.2f), Damping.SpringRotation(Quaternion.identity, goal, ref sprung, 2, 0.3f, 0.2f).eulerAngles.y, 0.05f);
        Near(angle * Mathf.Deg2Rad, damped.y);
    }

    [Test]
    static void BadInputLeavesTheVelocityAlone()
    {
        float velocity = 3;
        Vector4 wide = default;
        Throws<TweenException>("delta_time", () => Damping.SmoothDamp(0, 1, ref velocity, 1, 1, float.NaN));
        Throws<NotSupportedException>("Vector4", () => Damping.SmoothDamp(wide, wide, ref wide, 1, 1, 1));
        Equal(3f, velocity);
    }
}
