using System;
using System.Collections.Generic;
using System.Linq;
using Oxitween;
using Oxitween.Authoring;
using TMPro;
using UnityDouble;
using UnityEngine;
using UnityEngine.UI;
using static Check;

/// <summary>What steps do to their targets, and when.</summary>
static class StepTests
{
    /// <summary>Each property on each component that has it, and the shortcut that makes the same move.</summary>
    public static readonly (StepProperty Property, Type Component, StepValue End, Func<GameObject, Tween> Shortcut)[] Cases =
    {
        (StepProperty.Position, typeof(Collider), new Vector3(1, 2, 3), o => o.transform.DOMove(new Vector3(1, 2, 3), 1)),
        (StepProperty.LocalPosition, typeof(Collider), new Vector3(1, 2, 3), o => o.transform.DOLocalMove(new Vector3(1, 2, 3), 1)),
        (StepProperty.AnchoredPosition, typeof(RectTransform), new Vector2(1, 2), o => o.GetComponent<RectTransform>().DOAnchorPos(new Vector2(1, 2), 1)),
        (StepProperty.Rotation, typeof(Collider), new Vector3(0, 0, 300), o => o.transform.DORotate(new Vector3(0, 0, 300), 1)),
        (StepProperty.LocalRotation, typeof(Collider), new Vector3(0, 0, 100), o => o.transform.DOLocalRotate(new Vector3(0, 0, 100), 1)),
        (StepProperty.Scale, typeof(Collider), new Vector3(1, 2, 3), o => o.transform.DOScale(new Vector3(1, 2, 3), 1)),
        (StepProperty.Size, typeof(RectTransform), new Vector2(1, 2), o => o.GetComponent<RectTransform>().DOSizeDelta(new Vector2(1, 2), 1)),
        (StepProperty.Color, typeof(Image), Color.red, o => o.GetComponent<Image>().DOColor(Color.red, 1)),
        (StepProperty.Color, typeof(SpriteRenderer), Color.red, o => o.GetComponent<SpriteRenderer>().DOColor(Color.red, 1)),
        (StepProperty.Color, typeof(Light), Color.red, o => o.GetComponent<Light>().DOColor(Color.red, 1)),
        (StepProperty.Color, typeof(Camera), Color.red, o => o.GetComponent<Camera>().DOColor(Color.red, 1)),
        (StepProperty.Color, typeof(MeshRenderer), Color.red, o => o.GetComponent<Renderer>().material.DOColor(Color.red, 1)),
        (StepProperty.Alpha, typeof(CanvasGroup), 0.25f, o => o.GetComponent<CanvasGroup>().DOFade(0.25f, 1)),
        (StepProperty.Alpha, typeof(TextMeshProUGUI), 0.25f, o => o.GetComponent<TMP_Text>().DOFade(0.25f, 1)),
        (StepProperty.Alpha, typeof(MeshRenderer), 0.25f, o => o.GetComponent<Renderer>().material.DOFade(0.25f, 1)),
        (StepProperty.FillAmount, typeof(Image), 0.25f, o => o.GetComponent<Image>().DOFillAmount(0.25f, 1)),
        (StepProperty.Text, typeof(Text), "an <b>after</b> text", o => o.GetComponent<Text>().DOText("an <b>after</b> text", 1)),
        (StepProperty.Text, typeof(TextMeshPro), "afterwards", o => o.GetComponent<TMP_Text>().DOText("afterwards", 1)),
        (StepProperty.Intensity, typeof(Light), 3f, o => o.GetComponent<Light>().DOIntensity(3, 1)),
        (StepProperty.FieldOfView, typeof(Camera), 30f, o => o.GetComponent<Camera>().DOFieldOfView(30, 1)),
        (StepProperty.OrthographicSize, typeof(Camera), 3f, o => o.GetComponent<Camera>().DOOrthoSize(3, 1)),
        (StepProperty.Volume, typeof(AudioSource), 0.25f, o => o.GetComponent<AudioSource>().DOFade(0.25f, 1)),
    };

    /// <summary>A linear second to a local X.</summary>
    public static TweenStep ToX(float x, Action<TweenStep> adjust = null)
    {
        var step = new TweenStep { to = Vector3.right * x, duration = 1, ease = Ease.Linear };
        adjust?.Invoke(step);
        return step;
    }

    public static TweenPlayer Plays(this GameObject owner, params TweenStep[] steps) => owner.Add<TweenPlayer>(player => player.steps.AddRange(steps));

    static string Track(Func<float> value, int samples, float every = 0.5f) => string.Join(" ", Enumerable.Range(0, samples).Select(_ =>
    {
        Pass(every);
        return $"{Math.Round(value(), 2) + 0}";
    }));

    static string TrackX(int samples, params TweenStep[] steps)
    {
        Transform body = Body();
        body.localPosition = Vector3.right * 10;
        body.gameObject.Plays(steps);
        return Track(() => body.localPosition.x, samples);
    }

    static GameObject Row(int children)
    {
        var row = new GameObject("row");
        for (int i = 0; i < children; i++) row.Child($"{i}", typeof(Image));
        return row;
    }

    static string Alphas(GameObject row) =>
        string.Join(" ", Enumerable.Range(0, row.transform.childCount).Select(i => row.transform.GetChild(i).GetComponent<Image>()?.color.a));

    [Test]
    static void EachPropertyMovesAsItsShortcutDoes()
    {
        None(Enum.GetValues(typeof(StepProperty)).Cast<StepProperty>().Except(Cases.Select(c => c.Property)).Select(property => $"{property} has no case"));
        foreach ((StepProperty property, Type component, StepValue end, Func<GameObject, Tween> shortcut) in Cases)
        {
            GameObject authored = Props.With(component), scripted = Props.With(component);
            string before = authored.State();
            authored.Plays(new TweenStep { property = property, to = end, duration = 1 });
            shortcut(scripted);
            for (int frame = 0; frame < 4; frame++)
            {
                Player.Frame(0.3f);
                True(authored.State() != before && Props.AreClose(authored.State(), scripted.State()), $"{property} on {component.Name}:\n{authored.State()}\n{scripted.State()}");
            }
        }
    }

    [Test]
    static void EndsAreGivenFoundOrOffsets()
    {
        TweenStep Step(StepKind kind, bool relative) => ToX(4, s => (s.kind, s.from, s.relative) = (kind, Vector3.right * 2, relative));
        Equal("7 4", TrackX(2, Step(StepKind.To, false)));
        Equal("12 14", TrackX(2, Step(StepKind.To, true)));
        Equal("6 10", TrackX(2, Step(StepKind.From, false)));
        Equal("11 10", TrackX(2, Step(StepKind.From, true)));
        Equal("3 4", TrackX(2, Step(StepKind.FromTo, false)));
        Equal("13 14", TrackX(2, Step(StepKind.FromTo, true)));
    }

    [Test]
    static void StepsFollowWaitAndLoop()
    {
        var wait = new TweenStep { kind = StepKind.Wait, duration = 0.5f };
        Equal("5 0 0 2 4 4 6 8", TrackX(8, ToX(0), wait, ToX(4), ToX(8, s => s.delay = 0.5f)));
        Equal("5 0 5 10 11 12 13 14", TrackX(8, ToX(0, s => (s.loops, s.loopType) = (2, LoopType.Yoyo)), ToX(2, s => (s.relative, s.loops, s.loopType) = (true, 2, LoopType.Incremental))));
        Equal("1 2", TrackX(2, ToX(0, s => s.duration = 0), ToX(2)));
        Equal("7.5 5", TrackX(2, ToX(0, s => (s.easing, s.curve) = (StepEasing.Curve, AnimationCurve.Linear(0, 0, 3, 0.5f)))));
    }

    [Test]
    static void StepsRunTogetherOnTheirOwnAxes()
    {
        TweenStep OnAxis(StepAxes axis, StepStart start, float delay) =>
            ToX(0, s => (s.to, s.lockedAxes, s.start, s.delay) = (Vector3.one * 4, ~axis, start, delay));
        TweenPlayer player = new GameObject().Plays(
            OnAxis(StepAxes.X, StepStart.AfterPrevious, 0), OnAxis(StepAxes.Y, StepStart.WithPrevious, 0.5f), OnAxis(StepAxes.Z, StepStart.AfterPrevious, -0.75f));
        Pass(1);
        Near(new Vector3(4, 2, 1), player.transform.localPosition);
        Equal(1.75f, player.GetSequence().Duration());
    }

    [Test]
    static void ChildrenAreStaggeredAndShowTheirStartMeanwhile()
    {
        foreach ((float stagger, string midway) in new[] { (0.5f, "0.75 0.25 0 1 "), (-0.5f, "0 0.25 0.75 1 ") })
        {
            GameObject row = Row(4);
            row.transform.GetChild(3).gameObject.SetActive(false);
            row.Child("spacer");
            TweenPlayer player = row.Plays(ToX(0, s => (s.kind, s.property, s.from, s.eachChild, s.stagger) = (StepKind.From, StepProperty.Alpha, 0f, true, stagger)));
            for (int run = 0; run < 2; run++)
            {
                player.Play();
                Equal("0 0 0 1 ", Alphas(row));
                Pass(0.75f);
                Equal(midway, Alphas(row));
                Pass(1.25f);
                Equal(("1 1 1 1 ", false), (Alphas(row), player.IsPlaying));
            }
        }
    }

    [Test]
    static void ALaterStepsStartWaitsForItsTurn()
    {
        var wait = new TweenStep { kind = StepKind.Wait, duration = 0.75f };
        Equal("5 0 0 3", TrackX(4, ToX(0), wait, ToX(6, s => (s.kind, s.property, s.from) = (StepKind.FromTo, StepProperty.Position, Vector3.right * 2))));
    }

    [Test]
    static void RotationsTakeTheShortWayUnlessBothEndsOrAnOffsetAreGiven()
    {
        string Turn(StepKind kind, bool relative, float from, float to)
        {
            Transform body = Body();
            body.localEulerAngles = Vector3.forward * 350;
            body.gameObject.Plays(ToX(0, s => (s.kind, s.property, s.relative, s.from, s.to) = (kind, StepProperty.LocalRotation, relative, Vector3.forward * from, Vector3.forward * to)));
            return Track(() => Mathf.Round(body.localEulerAngles.z), 2);
        }
        Equal("10 30", Turn(StepKind.To, false, 0, 30));
        Equal("10 350", Turn(StepKind.From, false, 30, 0));
        Equal("170 350", Turn(StepKind.To, true, 0, 360));
        Equal("200 40", Turn(StepKind.FromTo, false, 0, 400));
    }

    [Test]
    static void TextFromNothingRevealsTheLabelsOwn()
    {
        GameObject label = Props.With(typeof(Text));
        TweenPlayer player = label.Plays(ToX(0, s => (s.kind, s.property) = (StepKind.From, StepProperty.Text)));
        Pass(0.5f);
        Equal("bef", label.GetComponent<Text>().text);
        player.Rewind();
        Equal("", label.GetComponent<Text>().text);
        player.Complete();
        Equal("before", label.GetComponent<Text>().text);
    }

    [Test]
    static void ASpringStepIsTheEnginesSpringAndEndsSettled()
    {
        foreach (float frequency in new[] { 0.1f, 3, 20 })
            foreach (float ratio in new[] { 0.05f, 0.5f, 1, 2 })
            {
                TweenPlayer player = new GameObject().Plays(ToX(1, s => (s.easing, s.frequency, s.dampingRatio) = (StepEasing.Spring, frequency, ratio)));
                Sequence sequence = player.GetSequence();
                for (int i = 0; i <= 150; i++)
                {
                    float time = sequence.Duration() * i / 101, velocity = 0;
                    sequence.Goto(time);
                    Near(Damping.Spring(0f, 1f, ref velocity, frequency, ratio, time), player.transform.localPosition.x, 0.002f);
                }
                Equal(1, player.transform.localPosition.x);
            }
    }

    [Test]
    static void PunchesAndShakesLeaveNoTrace()
    {
        foreach (StepKind kind in new[] { StepKind.Punch, StepKind.Shake })
            foreach (StepProperty property in new[] { StepProperty.LocalPosition, StepProperty.LocalRotation, StepProperty.Scale, StepProperty.FieldOfView })
            {
                GameObject owner = Props.With(typeof(Camera));
                string before = owner.State();
                TweenStep Knock(StepStart start) => new() { kind = kind, property = property, to = new StepValue { number = 5, vector3 = new(3, 2, 1) }, start = start, delay = 0.1f };
                TweenPlayer player = owner.Plays(Knock(StepStart.AfterPrevious), Knock(StepStart.WithPrevious));
                foreach (Action end in new Action[] { () => Pass(1), player.Rewind, player.Complete, player.Stop })
                {
                    player.Play();
                    Pass(0.25f);
                    True(owner.State() != before, $"{kind} {property} did not move");
                    end();
                    Equal(before, owner.State());
                }
            }
    }

    [Test]
    static void APunchRidesOnOtherMovement()
    {
        TweenStep Punch() => new() { kind = StepKind.Punch, to = Vector3.up, duration = 1.5f, start = StepStart.WithPrevious };
        TweenPlayer stepped = new GameObject().Plays(ToX(8), Punch()), scripted = new GameObject().Plays(Punch());
        var heights = new List<float>();
        for (int frame = 0; frame < 16; frame++)
        {
            scripted.transform.position += Vector3.right * 0.5f;
            Pass(0.125f);
            Near(scripted.transform.position.y, stepped.transform.position.y);
            heights.Add(stepped.transform.position.y);
        }
        True(heights.Max(Math.Abs) > 0.3f, string.Join(" ", heights));
        Near(Vector3.right * 8, stepped.transform.position);
        Near(Vector3.right * 8, scripted.transform.position);
    }

    [Test]
    static void RandomStepsEndAlikeEveryTimeHoweverTheyAreInterrupted()
    {
        StepProperty[] properties = { StepProperty.LocalPosition, StepProperty.LocalRotation, StepProperty.Scale };
        for (int seed = 0; seed < 200; seed++)
        {
            var random = new System.Random(seed);
            Vector3 Vector() => new(random.Next(9), random.Next(9), random.Next(9));
            GameObject owner = Props.With();
            TweenPlayer player = owner.Plays(Enumerable.Range(0, 5).Select(_ => new TweenStep
            {
                kind = (StepKind)random.Next(6),
                property = properties[random.Next(3)],
                from = Vector(),
                to = Vector(),
                relative = random.Next(2) == 0,
                lockedAxes = (StepAxes)random.Next(4),
                duration = random.Next(3) * 0.3f,
                loops = random.Next(3),
                loopType = (LoopType)random.Next(2),
            }).ToArray());
            Sequence sequence = player.GetSequence();
            string PlayToTheEnd()
            {
                player.Play();
                while (player.IsPlaying) sequence.ManualUpdate(0.07f, 0.07f);
                return owner.State();
            }

            string first = PlayToTheEnd();
            for (int i = 0; i < 4; i++) sequence.Goto((float)random.NextDouble() * sequence.Duration());
            string again = PlayToTheEnd();
            True(Props.AreClose(first, again), $"seed {seed}:\n{first}\n{again}");
        }
    }

    [Test]
    static void AStepThatCannotPlayIsNamedAndTheRestPlay()
    {
        var faults = new (Action<TweenStep> Spoil, string Words)[]
        {
            (s => s.target = StepTarget.Object, "target object is missing"),
            (s => (s.target, s.targetName) = (StepTarget.Named, "Lid"), "no named target or child is 'Lid'"),
            (s => s.property = StepProperty.FillAmount, "no component of 'body' has a FillAmount"),
            (s => s.property = (StepProperty)99, "StepProperty 99 is unknown"),
            (s => s.to = Vector3.one * float.NaN, "end is not finite"),
            (s => (s.kind, s.from) = (StepKind.From, Vector3.one * float.NaN), "start is not finite"),
            (s => s.duration = float.PositiveInfinity, "duration is not finite"),
            (s => s.delay = float.NaN, "delay is not finite"),
            (s => (s.eachChild, s.stagger) = (true, float.NaN), "stagger is not finite"),
            (s => s.loops = -1, "without end"),
            (s => s.ease = Ease.INTERNAL_Custom, "Easing to Curve"),
            (s => (s.easing, s.curve) = (StepEasing.Curve, null), "two keys"),
            (s => (s.easing, s.dampingRatio) = (StepEasing.Spring, 0), "damping ratio from 0.05 to 2"),
            (s => (s.kind, s.property) = (StepKind.Shake, StepProperty.Text), "Text cannot be punched"),
        };
        foreach ((Action<TweenStep> spoil, string words) in faults)
        {
            Equal("5 0 0 0", TrackX(4, ToX(0), ToX(99, spoil)));
            Logged(LogType.Warning, "step 2 is left out", words, "TweenPlayer on 'body'");
        }
    }

    [Test]
    static void ADestroyedChildDoesNotStopTheOthers()
    {
        GameObject row = Row(2);
        row.Plays(ToX(0, s => (s.property, s.to, s.eachChild) = (StepProperty.Alpha, 0f, true)));
        Pass(0.5f);
        UnityEngine.Object.Destroy(row.transform.GetChild(0).gameObject);
        Pass(1);
        Equal("0", Alphas(row));
    }

    [Test]
    static void PlayingAgainAllocatesNothing()
    {
        TweenPlayer player = Row(3).Plays(ToX(1, s => s.eachChild = true), new TweenStep { kind = StepKind.Shake, to = Vector3.one });
        Sequence sequence = player.GetSequence();
        Equal(0, BytesAllocatedBy(() =>
        {
            player.Play();
            for (int i = 0; i < 20; i++) sequence.ManualUpdate(0.1f, 0.1f);
        }));
    }
}
