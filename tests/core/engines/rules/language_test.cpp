#include "core/engines/rules/language/evaluator.h"
#include "core/engines/rules/language/inliner.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class LanguageTest : public QObject {
    Q_OBJECT

    const rules::Context m_context{
        .record = dataOf(rawLine(1500, R"("n": " 5. ", "word": "Größe", "empty": "", "two words": 20.0, "in": "x")"))
                      .records[0]};

    bool holds(const QString& text) const {
        const rules::Library library = rules::parseFunctions({"f.fn", text});
        rules::Expressions expressions;
        const auto* test = rules::Inliner(library, expressions).call(*library.find("f"), {expressions.variable(0)});
        rules::Evaluator evaluator;
        evaluator.bind(0, &m_context);
        return test->type == rules::boolType && evaluator.holds(*test);
    }

private slots:
    void evaluates_data() {
        QTest::addColumn<QString>("expression");
        for (const char* expression :
             {"1 + 2 * 3 == 7 && 7 - 2 - 1 == 4 && -7 % 3 == -1 && 1 < 2 == true && !false",
              "(false ? 1 : true ? 2 : 3) == 2 && (let x = 2; let x = x * x; x) == 4",
              R"(c.n == 5 && c.n != "5" && c["two words"] == "20.0" && c["two words"] != "20" && c.in == "x")",
              R"(num(".5") == 0.5 && num("+1e2") == 100 && num("1e999") > 1e308 && num("-1e-999") == 0)",
              R"(!isNumber("inf") && !isNumber("0x1") && !isNumber("1e") && !isNumber(".") && !isNumber("+-1"))",
              "c.gone != c.gone && !(c.gone > 5) && !(c.gone <= 5) && !has(c.gone) && has(c.empty)",
              R"((c.gone ?? "d") == "d" && (c.empty ?? "d") == "" && (c.gone ?? 3) + 1 == 4 && (c.n ?? 3) == 5)",
              R"(c.n in [4, 5] && !(c.n in ["5"]) && !(c.gone in [c.gone]) && !(1 in []) && 5 in [c.n])",
              R"([1, 2][1] == 2 && !isNumber([1][1]) && !has(["a"][-1]) && ![true][0.5] && len([[1]][3]) == 0)",
              R"(len(c.word) == 5 && slice(c.word, 2, -1) == "öß" && slice(c.word, -9, 1) == "G")",
              R"(slice(c.word, 4, 2) == "" && slice(c.word, 3) == "ße" && indexOf(c.word, "e") == 4)",
              R"(upper(c.word) == "GRößE" && lower("AÖ") == "aÖ" && trim(c.n) == "5." && indexOf("a", "b") == -1)",
              R"(concat("a", c.empty, "b") == "ab" && !has(concat("a", c.gone)) && !isNumber(len(c.gone)))",
              R"(len(split("a,,b,", ",")) == 4 && split("a,,b", ",")[1] == "" && len(split(c.gone, ",")) == 0)",
              R"(compare("z", "ö") == -1 && compare("a", "a") == 0 && !contains(c.gone, "") && !has(trim(c.gone)))",
              R"(matches(c.word, "G.{4}") && !matches(c.word, "G|x") && matches("12", "\\d+") && !matches("1\n", "1"))",
              R"(timeOf(c) == 1500 && parseTime("1970-01-02 00:00:00:001") == 86400001 && c.ctx_id == "ctx_0")",
              R"(!isNumber(parseTime("2023-02-29 00:00:00:000")) && c[concat("wo", "rd")] == c.word)",
              "round(-0.5) == 0 && round(2.5) == 3 && max(1, 3, 2) == 3 && !isNumber(min(1, c.gone))",
              "abs(sin(PI / 2) - 1) < 1e-12 && hypot(3, 4) == 5 && abs(atan2(1, 1) - atan(1)) < 1e-12",
              "abs(haversine(0, 179.5, 0, -179.5) - 111194.93) < 0.01 && abs(log(exp(2)) - 2) < 1e-12",
              "inPolygon(1, 1, [[0, 0], [c.n, 0], [0, c.n]]) && !inPolygon(4, 4, [[0, 0], [5, 0], [0, 5]])",
              "inPolygon(1, 0, [[0, 0], [5, 0], [0, 5]]) && !inPolygon(0, 0, []) && 0.1 + 0.2 != 0.3"}) {
            QTest::newRow(expression) << QString::fromUtf8(expression);
        }
    }

    void evaluates() {
        QFETCH(QString, expression);
        QVERIFY(holds("f(c) = " + expression));
        QVERIFY(!holds("f(c) = !(" + expression + ")"));
    }

    void definitionsComeInAnyOrderAndHideOthers() {
        QVERIFY(holds("f(c) = abs(1) == 7 && twice(c.n) == 10 && twice(K) == 4 && hide(1) == 1 // why\n"
                      "twice(x) = x + x  abs(x) = 7  const K = 2  hide(K) = K"));
    }

    void refusesWithLineAndColumn_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) { QTest::newRow(text) << text << message; };
        row("f(c) =\n  c.x >\n\n", "f.fn:2:8: Expected a value, but reached the end of the text.");
        row("f(c) = y", "f.fn:1:8: y is not a parameter or a constant.");
        row("f(c) = true\nunused(c) = g(c)", "f.fn:2:13: There is no function called g.");
        row("f(c) = slice(c.x)", "f.fn:1:8: The function slice(text, from[, to]) cannot be called with 1 argument.");
        row("f(c) = g(c)\ng(c) = f(c)", "f.fn:2:8: f is defined in terms of itself: f → g → f.");
        row("f(c) = true\nconst f = 1", "f.fn:2:7: f is already defined on line 1. Rename one of them.");
        row("f(c, c) = true", "f.fn:1:6: Two parameters are called c.");
        row("f(c) = c.x && true", "f.fn:1:12: A bool is needed here, not a text.");
        row("f(c) = len(1) > 0", "f.fn:1:12: A text is needed here, not a number.");
        row("f(c) = c == c",
            "f.fn:1:10: A context cannot be compared as a whole. Compare its fields or items instead.");
        row("f(c) = len([1, true]) > 0",
            "f.fn:1:16: A number and a bool cannot be combined here. Both values must have the same type.");
        row("f(c) = matches(c.x, c.y)",
            "f.fn:1:22: The regular expression must be constant. It cannot depend on a record.");
        row(R"(f(c) = matches(c.x, "\d"))",
            R"(f.fn:1:21: This quoted text contains an invalid escape or control character. Escapes are written as in JSON, so write a backslash as \\.)");
        row("f(c) = c.x == \"a", "f.fn:1:15: This text has no closing quote.");
    }

    void refusesWithLineAndColumn() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(errorOf([&] { holds(text); }), message);
    }

    void refusesWhatWouldNeverEnd() {
        QString doubling = "f(c) = len(g40(c.x)) > len(g40(\"a\"))\ng0(t) = t\n";
        for (int level = 1; level <= 40; ++level) {
            doubling += QStringLiteral("g%1(t) = concat(g%2(t), g%2(t))\n").arg(level).arg(level - 1);
        }
        QVERIFY(errorOf([&] { holds(doubling); }).contains("limit of 200000 operations"));
        for (const QString piece : {"(", "!", "[", "1 + "}) {
            QVERIFY(errorOf([&] { holds("f(c) = " + piece.repeated(5000) + "1"); }).contains("limit of 1000 levels"));
        }
    }
};

LW_REGISTER_TEST(LanguageTest)

} // namespace lw::test

#include "language_test.moc"
