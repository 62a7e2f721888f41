#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/engine/explanation.h"
#include "core/engines/rules/formats/result_output.h"
#include "tests/core/engines/rules/plain_sets.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {
namespace {

/// Writes rules over the streams log and calls and the table tab. Numbers are halves, whose sums are exact.
class RandomText {
public:
    explicit RandomText(quint32 seed) : m_random(seed) {}

    QString rules(int count) {
        QString text = "stream log time ts\nstream calls time ts\n";
        for (int rule = 0; rule < count; ++rule) {
            m_variables = 0;
            text += QStringLiteral("rule r%1: %2\n").arg(rule).arg(leading());
        }
        return text;
    }

    /// Clean data has the same column types in any part of it.
    QByteArray rows(int count, bool isClean) {
        QString text = "ts,k,j,x,y\n";
        const auto number = [&] {
            return chance(88) ? pick({"0", "0.5", "1", "1.0", "2", "3", "-1"})
                   : isClean  ? ""
                              : pick({"", "", "NA", "oops"});
        };
        for (qint64 row = 0, time = 1'750'000'000'000; row < count; ++row) {
            time += pick({"0", "0", "500", "1000", "1000", "3000"}).toInt();
            const QStringList cells{QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs),
                                    pick({"p", "p", "q", "r", "P", ""}), pick({"u", "v", "p", ""}), number(), number()};
            text += cells.join(u',') + u'\n';
        }
        return text.toUtf8();
    }

    int upTo(int most) { return 1 + m_random.bounded(most); }

private:
    struct Bound {
        QString name;
        bool isOfStream = false;
    };
    using Scope = QList<Bound>;

    bool chance(int percent) { return m_random.bounded(100) < percent; }
    QString pick(const QStringList& all) { return all[m_random.bounded(all.size())]; }

    QString comparison(const Scope& scope) {
        const QString own = scope.last().name;
        if (scope.size() == 1 || chance(20)) {
            return pick({"@.x > 0.5", "@.k != \"p\"", "has(@.y)", "@.k in [\"p\", \"q\"]", "@.x <= @.y",
                         "(@.x ?? 1) < 2"})
                .replace(u'@', own);
        }
        const QString other = scope[m_random.bounded(scope.size() - 1)].name;
        return pick({"@.k == #.k",
                     "@.k == #.k",
                     "@.k == #.j",
                     "@.k != #.k",
                     "@.x == #.y",
                     "@.k == #.k and @.j == #.j",
                     "lower(@.k) == #.k",
                     "num(@.x) == #.y",
                     "(@.k == #.k or @.j == #.j)",
                     "@.x <= #.y and #.y < @.y",
                     "#.x < @.x and @.x <= #.y",
                     "@.x < #.y and #.x < @.y",
                     "(@.y <= #.x or #.y <= @.x)",
                     "@.x > #.x",
                     "abs(@.x - #.x) <= 1",
                     "abs(@.x - #.y) > 0.5",
                     "@.k == #.k and @.j != #.j",
                     "@.x + #.x == 2",
                     "(@.k == #.k implies @.j == #.j)",
                     "#.x > 0"})
            .replace(u'@', own)
            .replace(u'#', other);
    }

    /// Returns "x in SET", and adds x to the scope.
    QString binding(Scope& scope, int depth) {
        const QString data = pick({"log", "log", "log", "tab", "calls"});
        const Bound own{QStringLiteral("v%1").arg(m_variables++), data != u"tab"};
        QString text = own.name + " in " + data;
        if (const Bound other = scope.value(m_random.bounded(3) % std::max<qsizetype>(scope.size(), 1));
            own.isOfStream && other.isOfStream && chance(85)) {
            text += " within " + pick({"0 s", "1 s", "2500 ms", "20 s"}) + pick({" before ", " after "}) + other.name;
        }
        scope << own;
        return chance(55)
                   ? text + " where " + (chance(85) ? comparison(scope) : u'(' + condition(scope, depth + 2) + u')')
                   : text;
    }

    QString aggregate(Scope scope, int depth) {
        const QString set = binding(scope, depth);
        const QString own = scope.last().name;
        const QString term = chance(85) ? own + ".x" : own + ".y - " + scope.first().name + ".x";
        const QString bound = pick({" < 2", " >= 1", " == 1", " <= 3.5"});
        return pick({"count(" + set, "distinct(" + own + ".j for " + set, "distinct(" + term + " for " + set,
                     "sum(" + term + " for " + set, pick({"min(", "max(", "avg("}) + term + " for " + set}) +
               u')' + bound;
    }

    QString condition(Scope scope, int depth) {
        if (depth < 3 && scope.size() < 3 && chance(scope.size() == 1 ? 70 : 20)) {
            if (chance(45)) {
                return aggregate(scope, depth);
            }
            const QString head = pick({"(exists ", "(exists ", "(for all "}) + binding(scope, depth);
            return head + ": " + condition(scope, depth + 1) + u')';
        }
        if (depth < 3 && chance(30)) {
            const QString first = condition(scope, depth + 1);
            return chance(25)
                       ? "not (" + first + u')'
                       : u'(' + first + pick({" and ", " or ", " implies "}) + condition(scope, depth + 1) + u')';
        }
        return comparison(scope);
    }

    QString leading() {
        if (chance(12)) {
            const QString groups =
                pick({"log", "tab", "tab where r.x > 0"}) + " by " + pick({"k", "k, j", "lower(r.k)", "x"});
            return chance(30) ? "unique " + groups
                              : "for each g in " + groups + ": " +
                                    pick({"count(r in g) < 4", "sum(r.x for r in g where r.y > 0) < 3",
                                          "distinct(r.j for r in g) == 1", "exists r in g: r.y > 1"});
        }
        Scope scope;
        if (chance(4)) {
            return aggregate(scope, 1);
        }
        const bool isExists = chance(5);
        QString head = (isExists ? "exists " : "for all ") + binding(scope, 0);
        if (!isExists && chance(15)) {
            head += ", p = previous(v0" + pick({" by k", " by k, j", ""}) + u')';
            scope << Bound{"p", scope.first().isOfStream};
        } else if (chance(15)) {
            head += ", " + binding(scope, 0);
        }
        return head + ": " + condition(scope, 0);
    }

    QRandomGenerator m_random;
    int m_variables = 0;
};

TextCheck randomCheck(RandomText& random, bool isClean, int rows) {
    const QString text = random.rules(25);
    const QByteArray log = random.rows(rows, isClean);
    const QByteArray calls = random.rows(rows / 2, isClean);
    return {text, {{"log.csv", log}, {"calls.csv", calls}, {"tab.csv", random.rows(12, isClean)}}};
}

quint32 textSeeds(quint32 byDefault) {
    return quint32(std::max(qEnvironmentVariableIntValue("LINKWRIGHT_SEEDS"), int(byDefault)));
}

QByteArray failureOf(quint32 seed, const rules::RulePlan& plan, const QStringList& found, const QStringList& expected) {
    return QStringLiteral("seed %1, %2\n%3\n%4")
        .arg(seed)
        .arg(plan.rule->formula.spelling, found.join("; "), expected.join("; "))
        .toUtf8();
}

/// Gives the streams in runs of random sizes, and returns what was new after each.
std::vector<rules::RuleResult> replayed(const TextCheck& whole, RandomText& random, bool isLive) {
    rules::Check check(*whole.program, rules::Selection::everything(*whole.program), {.isLive = isLive}, Progress(1));
    std::vector<std::pair<QString, rules::RecordPointer>> records;
    for (const rules::SharedTable& table : whole.data.sets) {
        for (std::size_t row = 0; row < table->times().size(); ++row) {
            records.emplace_back(table->name(), table->record(row));
        }
        if (table->times().empty()) {
            check.take(table);
        }
    }
    std::ranges::stable_sort(records, {}, [](const auto& entry) { return entry.second->time; });
    std::vector<rules::RuleResult> all(whole.result.rules.size());
    const auto collect = [&] {
        const rules::Result news = check.takeNew();
        for (std::size_t at = 0; at < all.size(); ++at) {
            std::vector<rules::Finding> findings = std::move(all[at].findings);
            all[at] = *news.rules[at];
            all[at].findings.insert(all[at].findings.end(), findings.begin(), findings.end());
        }
        check.forget(0);
    };
    for (auto next = records.begin(); next != records.end(); collect()) {
        const QString name = next->first;
        rules::Records run;
        for (int left = random.upTo(6); left > 0 && next != records.end() && next->first == name; --left) {
            run.push_back((next++)->second);
        }
        check.take(tableOfRecords(name, run, 1, {"k", "j", "x", "y"}));
    }
    check.finish();
    collect();
    return all;
}

} // namespace

class RandomTextTest : public QObject {
    Q_OBJECT

private slots:
    void thePlannedCheckEqualsThePlainOne() {
        qsizetype findings = 0;
        for (quint32 seed = 0; seed < textSeeds(16); ++seed) {
            RandomText random(seed);
            const TextCheck planned = randomCheck(random, false, 26);
            for (std::size_t at = 0; const rules::RulePlan& plan : planned.program->rules()) {
                const rules::RuleResult& rule = *planned.result.rules[at++];
                const QStringList expected = plainSetCheck(plan, planned.data);
                QVERIFY2(digestOf(rule) == expected, failureOf(seed, plan, digestOf(rule), expected));
                findings += expected.size() - 1;
                if (!rule.findings.empty() && plan.sets->reachAfter == 0 &&
                    plan.sets->pace != rules::SetPlan::Pace::AtEnd) {
                    const auto why =
                        explain(*planned.program, planned.data, questionOn(rule, rule.findings.back()), Progress(1));
                    QVERIFY2(!why.truth, qPrintable(textOf(why)));
                }
            }
        }
        QVERIFY(findings > 1000);
    }

    void aStreamInRunsGivesTheFindingsOfTheFile() {
        int sliding = 0;
        for (quint32 seed = 0; seed < textSeeds(8); ++seed) {
            RandomText random(seed);
            const TextCheck whole = randomCheck(random, true, seed % 4 == 1 ? 110 : 40);
            const auto inRuns = replayed(whole, random, seed % 2 == 1);
            for (std::size_t at = 0; const rules::RulePlan& plan : whole.program->rules()) {
                const QStringList expected = digestOf(*whole.result.rules[at]);
                QVERIFY2(digestOf(inRuns[at]) == expected, failureOf(seed, plan, digestOf(inRuns[at]), expected));
                sliding += plan.sets->pace == rules::SetPlan::Pace::Sliding && plan.sets->looksAround ? 1 : 0;
                ++at;
            }
        }
        QVERIFY(sliding > 30);
    }
};

LW_REGISTER_TEST(RandomTextTest)

} // namespace lw::test

#include "random_text_test.moc"
