#include "core/handover/privacy.h"

#include "core/analyses/requirements/judged_wordings.h"
#include "core/analyses/rf2/release_wording.h"
#include "core/analyses/rules/own_finding.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/base/limits.h"
#include "core/base/passwords.h"
#include "core/engines/rf2/formats/file_name.h"
#include "core/engines/rf2/formats/survey.h"
#include "core/engines/rf2/ids/id_source.h"
#include "core/io/zip.h"
#include "core/store/item_store.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace lw::handover {
namespace {

bool streamHoldsPassword(QIODevice& input, bool mayConfigure, const Progress& progress) {
    static const QRegularExpression setting(
        R"(<(?:\w+:)?pass(?:word)?\b[^>/]*>\s*(?!</)\S|password["']?[ \t]*[=:][ \t]*["']?[^\s"'])",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestAddress = 2048;
    QString text;
    for (QByteArray block = input.read(limits::mebibyte); !block.isEmpty(); block = input.read(limits::mebibyte)) {
        progress.checkpoint();
        // Without its zero bytes, UTF-16 reads like any other encoding. In data, an address ends with its field.
        text = text.right(longestAddress) + QString::fromLatin1(block).remove(QChar(u'\0'));
        if (mayConfigure && text.contains(setting)) {
            return true;
        }
        if (text.contains(u"://")) {
            std::ranges::replace_if(text, [](QChar sign) { return QStringView(u"\",<>").contains(sign); }, QChar(u' '));
            if (withoutPasswords(text) != text) {
                return true;
            }
        }
    }
    return false;
}

bool hasRf2Name(const QString& path) {
    return rf2::parseFileName(path).type != rf2::ReleaseType::Unknown;
}

} // namespace

QVariant maskedValue(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QString:
        return withoutPasswords(value.toString());
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        QVariantList list = value.toList();
        std::ranges::transform(list, list.begin(), maskedValue);
        return list;
    }
    case QMetaType::QVariantMap: {
        QVariantMap map = value.toMap();
        std::transform(map.begin(), map.end(), map.begin(), maskedValue);
        return map;
    }
    default:
        return value;
    }
}

requirements::Item maskedItem(requirements::Item item) {
    item.name = withoutPasswords(item.name);
    item.text = withoutPasswords(item.text);
    std::ranges::transform(item.components, item.components.begin(), withoutPasswords);
    for (requirements::Field& field : item.fields) {
        field.value = withoutPasswords(field.value);
    }
    return item;
}

bool holdsRuleTexts(const QString& section) {
    return section.startsWith(analyses::RuleTexts().section());
}

store::Settings sharedSettings(const store::Settings& settings) {
    static const QHash<QString, QStringList> ownKeys{{analyses::releaseAnalysis, {"user", "folder", "written"}},
                                                     {"rules-recording", {"path"}}};
    static const QStringList filesOfTexts{"rules-file", "patterns-file", "functions-file"};
    store::Settings shared;
    for (const auto& [section, all] : settings.asKeyValueRange()) {
        QVariantMap values = all;
        for (const QString& key : holdsRuleTexts(section) ? filesOfTexts : ownKeys.value(section)) {
            values.remove(key);
        }
        if (const QString ids = values.value("ids").toString();
            section == analyses::releaseAnalysis && rf2::namesService(ids)) {
            values.insert(
                "ids",
                QUrl(withoutPasswords(ids)).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment));
        } else if (section == analyses::releaseAnalysis && ids.startsWith(u"list:")) {
            values.remove("ids");
        }
        // An item may have been reworded so that others should not read what it said.
        if (!values.isEmpty() && section != analyses::judgedWordingsSection) {
            shared.insert(section, maskedValue(values).toMap());
        }
    }
    return shared;
}

bool holdsPassword(const QString& path, bool mayConfigure, const Progress& progress) {
    QFile file(path);
    if (hasRf2Name(path) || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    if (file.peek(4) != "PK\3\4") {
        return streamHoldsPassword(file, mayConfigure, progress);
    }
    io::ZipArchive archive(path, limits::releaseBytes);
    return std::ranges::any_of(archive.members(), [&](const QString& member) {
        bool found = false;
        if (!hasRf2Name(member)) {
            archive.read(member, [&](QIODevice& input) { found = streamHoldsPassword(input, mayConfigure, progress); });
        }
        return found;
    });
}

bool isLicensed(const QString& analysis, const store::Input& input) {
    static const QRegularExpression name("^x?(sct2|der2)_", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression header(R"(\A\W*id\W+effectiveTime\W+active\W+moduleId\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (input.path.startsWith(u':')) {
        return false;
    }
    QFile file(input.path);
    constexpr qint64 headerBytes = 200;
    return analysis == analyses::releaseAnalysis || QFileInfo(input.path).fileName().contains(name) ||
           (QFileInfo(input.path).isFile() && file.open(QIODevice::ReadOnly) &&
            QString::fromUtf8(file.read(headerBytes)).contains(header)) ||
           rf2::isRf2Input(input.path);
}

bool hasLicensedInputs(const store::ProjectState& state, const QString& analysis) {
    for (const auto& [reader, inputs] : state.inputs.asKeyValueRange()) {
        for (const store::Input& input : inputs) {
            if ((analysis.isEmpty() || analysis == reader) && isLicensed(reader, input)) {
                return true;
            }
        }
    }
    return false;
}

QString withoutTerms(const QString& text) {
    static const QRegularExpression term(R"(\b\d{6,18}\K ?\|[^|\n]+\|)");
    return text.contains(u'|') ? QString(text).remove(term) : text;
}

store::Judgement withoutTerms(const store::Decision& decision, bool checksLicensedFiles) {
    store::Judgement judgement = decision.judgement;
    if (decision.subject.analysis == analyses::releaseAnalysis) {
        judgement.note = withoutTerms(judgement.note);
        if (judgement.detail.contains("label")) {
            // After its concept, a pin's label spells out a row.
            const bool isPin = decision.subject.key.section(u'/', 1, 1) == u"pin";
            const QString label = judgement.detail["label"].toString().section(u'|', 0, 0);
            judgement.detail = analyses::labelDetail((isPin ? label.section(u':', 0, 0) : label).trimmed());
        }
    } else if (const QString source = judgement.detail.value("source").toString();
               decision.subject.analysis == analyses::rulesAnalysis &&
               (source.isEmpty() ? checksLicensedFiles || judgement.detail.contains("rf2")
                                 : source == analyses::keyOf(analyses::RecordSource::Release))) {
        judgement.note = withoutTerms(judgement.note);
        judgement.detail.remove("records");
    }
    return judgement;
}

QJsonObject withoutDiscardedTitles(QJsonObject detail, const store::ItemStore& items) {
    const analyses::OwnFinding finding = analyses::OwnFinding::keptIn(detail);
    const auto presentTitle = [&](const QStringList& key) {
        const store::StoredItem* row = items.find({key.value(0), key.value(1)});
        return row && !row->deleted ? row->item.title() : QString();
    };
    if (!finding.parts.isEmpty() && detail.value("records") != finding.label(presentTitle)) {
        detail.insert("records", finding.label());
    }
    return detail;
}

} // namespace lw::handover
