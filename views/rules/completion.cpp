#include "views/rules/source_editor.h"

namespace lw::views {
namespace {

/// What goes before a kind of name, and those names. The last group of the expression is what has been typed of one.
struct CompletionPlace {
    QString expression;
    QStringList names;
};

QList<CompletionPlace> placesInFunctions(const rules::Vocabulary& known) {
    QStringList callable = known.functions;
    for (const rules::Builtin& builtin : rules::builtins()) {
        callable << builtin.name;
    }
    const QStringList fields = known.fields + QStringList{"ctx_id"};
    return {{"//()", {}},
            {"\\w\\[\"([^\"]*)$", fields},
            {"^[^\"]*(?:\"[^\"]*\"[^\"]*)*\"([^\"]*)$", {}},
            {"[A-Za-z_]\\w*\\.(\\w*)$", fields.filter(QRegularExpression("^[A-Za-z_]\\w*$"))},
            {"[=(,?:;&|!<>+*/-]\\s*([A-Za-z_]\\w{2,})$", callable}};
}

QList<CompletionPlace> placesInXml(analyses::RuleText which, const rules::Vocabulary& known) {
    if (which == analyses::RuleText::Rules) {
        return {{"\\bin\\s*=\\s*[\"']([^\"'<>]*)$", known.patterns},
                {"\\bname\\s*=\\s*[\"']([^\"'<>]*)$", known.functions},
                {"</?(\\w+)$",
                 {"rule", "id", "formula", "forall", "exists", "and", "or", "implies", "not", "bfunc", "param"}}};
    }
    return {{"<functionName>([^<]*)$", known.functions},
            {"<primaryKey>([^<]*)$", known.fields},
            {"<table>([^<]*)$", known.tables},
            {"<type>([^<]*)$", {keys::time, "number", "primaryKey", "function"}},
            {"</?(\\w+)$",
             {"pattern", "id", "table", "freshness", "type", "value", "matcher", "primaryKey", "optionalValueList",
              "functionName", "extraArgumentList", "argument"}}};
}

} // namespace

Completion completionOf(const QString& lineStart, analyses::RuleText which, const rules::Vocabulary& known) {
    for (const CompletionPlace& place :
         which == analyses::RuleText::Functions ? placesInFunctions(known) : placesInXml(which, known)) {
        if (const auto match = QRegularExpression(place.expression).match(lineStart); match.hasMatch()) {
            Completion completion{place.names, match.captured(1)};
            completion.names.removeIf(
                [&](const QString& name) { return !name.startsWith(completion.typed) || name.contains(u'\n'); });
            completion.names.sort();
            completion.names.removeDuplicates();
            return completion.names == QStringList{completion.typed} ? Completion() : completion;
        }
    }
    return {};
}

} // namespace lw::views
