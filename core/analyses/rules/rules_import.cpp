#include "core/analyses/rules/rules_analysis.h"
#include "core/base/limits.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/io/other_formats.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace lw::analyses {
namespace {

QByteArray startOfFile(const QString& path) {
    constexpr qint64 enough = 16 * 1024;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(enough) : QByteArray();
}

std::optional<RuleText> textIn(const QString& path) {
    if (path.endsWith(u".fn")) {
        return RuleText::Functions;
    }
    QXmlStreamReader xml(startOfFile(path));
    if (!xml.readNextStartElement() || (xml.name() != u"rules" && xml.name() != u"patterns")) {
        return std::nullopt;
    }
    return xml.name() == u"rules" ? RuleText::Rules : RuleText::Patterns;
}

QString roleOfFile(const QString& path) {
    if (!path.endsWith(u".gz", Qt::CaseInsensitive)) {
        io::refuseOtherFormat(path);
    }
    if (path.endsWith(u".xml") || path.endsWith(u".java")) {
        throw Error(
            {path},
            Tr::tr("is not a file of rules (<rules>), patterns (<patterns>) or functions (.fn or a compiled .class)."));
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

QList<Input> withAdded(QList<Input> inputs, const QList<Input>& added) {
    inputs.removeIf([&](const Input& old) {
        return std::ranges::any_of(added, [&](const Input& input) {
            const bool joins = rules::isTableFile(old.path) && rules::isTableFile(input.path);
            return input.role == old.role && (!joins || input.path == old.path);
        });
    });
    return inputs + added;
}

} // namespace

bool isRulesFile(const QString& path) {
    const QJsonObject first = QJsonDocument::fromJson(startOfFile(path).trimmed().split('\n').first()).object();
    const bool isData = first.contains(u"fields") && (first.contains(u"timestamp") || first.contains(u"changeType"));
    return isData || path.endsWith(u".class") || textIn(path);
}

QStringList tablesAfterImport(const QStringList& paths, const QList<Input>& present) {
    return std::ranges::any_of(paths, rules::isTableFile) ? pathsOf(withAdded(present, inputsAmong(paths)), dataRole)
                                                          : QStringList();
}

void importRulesFiles(const ImportRequest& request, Steps& steps) {
    std::map<RuleText, QList<rules::Source>> sources;
    for (const QString& path : request.paths) {
        if (const auto which = textIn(path)) {
            if (which != RuleText::Functions && sources.contains(*which)) {
                throw Error(
                    {path},
                    Tr::tr("is a second file of the same kind. Import only one file of rules and one of patterns."));
            }
            sources[*which] << rules::readSource(QFileInfo(path).absoluteFilePath());
        }
    }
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
    const RuleTexts before(state, sourceIn(state.settings.value(rulesName)));
    steps.apply(changeRuleTexts(before.source(), [&](RuleTexts& texts) {
        for (const auto& [which, files] : sources) {
            const QStringList parts = mapped(files, &rules::Source::text);
            texts.setText(which, parts.join(u'\n'));
            texts.setFile(which, files.size() == 1 && !files[0].name.startsWith(u':') ? files[0].name : QString());
            if (request.say && texts.text(which) != before.text(which)) {
                request.say({Tr::tr("%1: the text of the file was copied into the project.").arg(labelOf(which))});
            }
        }
    }));
    const QList<Input> kept = request.isComplete ? QList<Input>() : withAdded(state.inputs.value(rulesName), added);
    steps.apply(setInputs(rulesName, withReplaced(kept, request.inputs)));
}

} // namespace lw::analyses
