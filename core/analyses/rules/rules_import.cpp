#include "core/analyses/rules/rule_statements.h"
#include "core/analyses/rules/rules_analysis.h"
#include "core/base/limits.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/language/tokens.h"
#include "core/io/input/other_formats.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace lw::analyses {
namespace {

QByteArray startOfFile(const QString& path) {
    constexpr qint64 enough = 16 * 1024;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(enough) : QByteArray();
}

enum class RuleFileKind : quint8 { Text, Rules, Patterns, Functions };

std::optional<RuleFileKind> textIn(const QString& path) {
    if (path.endsWith(u".rules", Qt::CaseInsensitive)) {
        return RuleFileKind::Text;
    }
    if (path.endsWith(u".fn")) {
        return RuleFileKind::Functions;
    }
    QXmlStreamReader xml(startOfFile(path));
    if (!xml.readNextStartElement() || (xml.name() != u"rules" && xml.name() != u"patterns")) {
        return std::nullopt;
    }
    return xml.name() == u"rules" ? RuleFileKind::Rules : RuleFileKind::Patterns;
}

bool startsWithInfuseLine(const QString& path) {
    const QJsonObject first = QJsonDocument::fromJson(startOfFile(path).trimmed().split('\n').first()).object();
    return first.contains(u"fields") && (first.contains(u"timestamp") || first.contains(u"changeType"));
}

/// Puts the files among the paths that hold rules, patterns or functions into the text, and returns them.
QStringList takeRuleFiles(const QStringList& paths, RuleText& text) {
    using enum RuleFileKind;
    std::map<RuleFileKind, std::optional<rules::Source>> files;
    QStringList taken;
    for (const QString& path : paths) {
        const auto kind = textIn(path);
        if (!kind) {
            continue;
        }
        std::optional<rules::Source>& file = files[*kind];
        if (file && (kind == Rules || kind == Patterns)) {
            throw Error({path}, Tr::tr("is a second file of the same kind. Import only one file of rules and one of "
                                       "patterns."));
        }
        const rules::Source read = rules::readSource(QFileInfo(path).absoluteFilePath());
        file = file ? rules::Source{{}, joinedRuleTexts(file->text, read.text)} : read;
        taken << path;
    }
    const InfuseFiles infuse{files[Rules], files[Patterns], files[Functions]};
    const std::optional<rules::Source>& whole = files[Text];
    if (whole && infuse.rules) {
        throw Error({infuse.rules->name}, Tr::tr("would replace the rules of the .rules file. Import one of the two."));
    }
    if (whole) {
        text.setText(whole->text);
        text.setFile(whole->name.startsWith(u':') ? QString() : whole->name);
    }
    if (infuse.rules || infuse.patterns || infuse.functions) {
        text.setText(withInfuseFiles(text.text(), infuse));
    }
    return taken;
}

QString roleOfFile(const QString& path) {
    if (!path.endsWith(u".gz", Qt::CaseInsensitive)) {
        io::refuseOtherFormat(path);
    }
    if (path.endsWith(u".xml") || path.endsWith(u".java")) {
        throw Error({path}, Tr::tr("is not a file of rules (.rules or <rules>), patterns (<patterns>) or functions "
                                   "(.fn or a compiled .class)."));
    }
    if (!path.endsWith(u".class")) {
        return dataRole;
    }
    // A class file spells the names of its methods.
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(limits::ruleTextBytes) : QByteArray();
    return bytes.contains("mfunc") && !bytes.contains("bfunc") ? matcherClassRole : predicateClassRole;
}

QList<Input> inputsAmong(const QStringList& paths) {
    QList<Input> inputs;
    for (const QString& path : paths) {
        if (!textIn(path)) {
            inputs.append({roleOfFile(path), QDir::cleanPath(QFileInfo(path).absoluteFilePath())});
        }
    }
    return inputs;
}

/// Rules know data by its name. Patterns take all the records of their streams, so they can have only one file of
/// lines, and beside it only the tables that they name.
bool displacesData(const QString& added, const QString& old, const QString& text) {
    if (rules::dataNameOf(added) == rules::dataNameOf(old)) {
        return true;
    }
    // The next delivery of data that the rules know without its date.
    if (const QString stem = rules::withoutDateStamp(rules::dataNameOf(added));
        stem.compare(rules::withoutDateStamp(rules::dataNameOf(old)), Qt::CaseInsensitive) == 0 &&
        text.contains(QRegularExpression("\\b(?:in|unique)\\s+" + QRegularExpression::escape(stem) + "(?!\\w)",
                                         QRegularExpression::CaseInsensitiveOption))) {
        return true;
    }
    const bool isTable = rules::isTableFile(added);
    if (isTable == rules::isTableFile(old)) {
        return !isTable && (usesPatterns(text) || (text.trimmed().isEmpty() && startsWithInfuseLine(added)));
    }
    const QString table = QRegularExpression::escape(rules::spellingOfName(rules::dataNameOf(isTable ? added : old)));
    return usesPatterns(text) && !text.contains(QRegularExpression("\\b(?:in|of|pattern)\\s+" + table + "(?!\\w)"));
}

QList<Input> withAdded(QList<Input> inputs, const QList<Input>& added, const RuleText& text) {
    inputs.removeIf([&](const Input& old) {
        return std::ranges::any_of(added, [&](const Input& input) {
            return input.role == old.role &&
                   (input.role != dataRole || displacesData(input.path, old.path, text.text()));
        });
    });
    return inputs + added;
}

} // namespace

bool isRulesFile(const QString& path) {
    return path.endsWith(u".class") || startsWithInfuseLine(path) || textIn(path);
}

QString ruleDataSuffixes() {
    return QStringLiteral("csv tsv xlsx jsonl ndjson json log txt gz");
}

std::optional<RulesSetup> setupToPreview(const QStringList& paths, const ProjectState& state) {
    if (std::ranges::none_of(paths, rules::isTableFile)) {
        return std::nullopt;
    }
    RuleText text(state);
    takeRuleFiles(paths, text);
    return rulesSetupOf(text, withAdded(state.inputs.value(rulesName), inputsAmong(paths), text), {});
}

void importRulesFiles(const ImportRequest& request, Steps& steps) {
    const ProjectState& state = steps.draft.state;
    const QList<Input> added = inputsAmong(request.paths);
    if ((!added.isEmpty() || !request.inputs.isEmpty()) &&
        sourceIn(state.settings.value(rulesName)) != RecordSource::Files) {
        steps.apply(store::changeSettings(rulesName, {{keys::source, keyOf(RecordSource::Files)}}));
    }
    // Only tables are previewed, so another file of lines does not inherit the encoding of the one that it replaces.
    for (const QString& path : pathsOf(added, dataRole)) {
        if (!rules::isTableFile(path) && !pathsOf(state.inputs.value(rulesName)).contains(path)) {
            steps.apply(store::changeSettings(rulesName, {{keys::encoding, {}}}));
        }
    }
    RuleText text(state, sourceIn(state.settings.value(rulesName)));
    const QString before = text.text();
    const QStringList taken = takeRuleFiles(request.paths, text);
    if (request.say && text.text() != before) {
        const QStringList names = mapped(taken, [](const QString& path) { return QFileInfo(path).fileName(); });
        request.say({Tr::tr("The text of %1 was copied into the project's rules.").arg(joinedAsList(names))});
    }
    steps.apply(changeRuleText(text.source(), [&](RuleText& stored) { stored = text; }));
    const QList<Input> kept =
        request.isComplete ? QList<Input>() : withAdded(state.inputs.value(rulesName), added, text);
    steps.apply(setInputs(rulesName, withReplaced(kept, request.inputs)));
}

} // namespace lw::analyses
