#include "core/analyses/rules/rules_import.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/formats/data_input.h"

#include <QFileInfo>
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
    if (path.endsWith(u".xml") || path.endsWith(u".java")) {
        throw Error({path}, Tr::tr("is neither <rules>, <patterns>, a .fn file nor a compiled .class."));
    }
    if (!path.endsWith(u".class")) {
        return dataRole;
    }
    // A class file spells the names of its methods.
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(limits::ruleTextBytes) : QByteArray();
    return bytes.contains("mfunc") && !bytes.contains("bfunc") ? matcherClassRole : predicateClassRole;
}

QList<store::Input> withAdded(QList<store::Input> inputs, const QList<store::Input>& added) {
    inputs.removeIf([&](const store::Input& old) {
        return std::ranges::any_of(added, [&](const store::Input& input) {
            const bool joins = rules::isTableFile(old.path) && rules::isTableFile(input.path);
            return input.role == old.role && (!joins || input.path == old.path);
        });
    });
    return inputs + added;
}

} // namespace

store::Edit addRulesInputs(const QList<store::Input>& added) {
    return {[added](store::Draft& draft) {
        return store::setInputs(rulesAnalysis, withAdded(draft.state.inputs.value(rulesAnalysis), added)).apply(draft);
    }};
}

bool isRulesFile(const QString& path) {
    const QByteArray firstLine = startOfFile(path).trimmed().split('\n').first();
    const bool isData = firstLine.contains("\"fields\"") &&
                        (firstLine.contains("\"timestamp\"") || firstLine.contains("\"changeType\""));
    return isData || path.endsWith(u".class") || textIn(path);
}

RulesImport importRulesFiles(const QStringList& paths, const QList<store::Input>& present, RecordSource edited,
                             const Progress& progress) {
    std::map<RuleText, QList<rules::Source>> sources;
    QList<store::Input> inputs;
    for (const QString& path : paths) {
        const auto which = textIn(path);
        if (!which) {
            inputs << store::Input::at(roleOfFile(path), path, progress);
        } else if (which == RuleText::Functions || !sources.contains(*which)) {
            sources[*which] << rules::readSource(QFileInfo(path).absoluteFilePath());
        } else {
            throw Error({path}, Tr::tr("is a second file of its kind. Open one of them."));
        }
    }
    const auto replaceTexts = [sources](RuleTexts& texts) {
        for (const auto& [which, files] : sources) {
            QStringList parts;
            std::ranges::transform(files, std::back_inserter(parts), &rules::Source::text);
            texts.setText(which, parts.join(u'\n'));
            texts.setFile(which, files.size() == 1 && !files[0].name.startsWith(u':') ? files[0].name : QString());
        }
    };
    const RecordSource source = inputs.isEmpty() ? edited : RecordSource::Files;
    return {store::inSequence({changeRuleTexts(source, replaceTexts), addRulesInputs(inputs)}), source,
            std::ranges::any_of(paths, rules::isTableFile) ? rulesSetupOf({}, withAdded(present, inputs), {}).dataFiles
                                                           : QStringList()};
}

} // namespace lw::analyses
