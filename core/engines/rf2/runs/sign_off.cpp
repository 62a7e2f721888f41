#include "core/engines/rf2/runs/sign_off.h"

#include "core/base/limits.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "core/engines/rf2/ids/id_source.h"
#include "core/io/output/output_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace lw::rf2 {
namespace {

template <typename Value>
struct SignOffField {
    const char* key;
    Value SignOff::* member;
};

constexpr std::array<SignOffField<QString>, 6> textFields{{{"date", &SignOff::date},
                                                           {"status", &SignOff::status},
                                                           {"edition", &SignOff::edition},
                                                           {"previous_date", &SignOff::previousDate},
                                                           {"base_date", &SignOff::baseDate},
                                                           {"id_source", &SignOff::idSource}}};
constexpr std::array<SignOffField<qint64>, 7> countFields{
    {{"delta_rows", &SignOff::deltaRows},
     {"published_ids", &SignOff::publishedIds},
     {"warnings", &SignOff::warnings},
     {"changed_concepts", &SignOff::changedConcepts},
     {"concepts_losing_ancestors", &SignOff::conceptsLosingAncestors},
     {"concepts_gaining_ancestors", &SignOff::conceptsGainingAncestors},
     {"top_level_moves", &SignOff::topLevelMoves}}};

void addFindings(SignOff& signOff, const Diff& diff, const Review& review) {
    std::map<std::pair<QString, QString>, qint64> waived;
    for (const Finding& finding : allFindings(diff, review)) {
        if (finding.isError) {
            ++waived[{nameOf(finding.check).key, review.waiverOf(diff, finding)}];
        } else {
            ++signOff.warnings;
        }
    }
    for (const auto& [what, count] : waived) {
        signOff.waivers.push_back({what.first, what.second, count});
    }
}

} // namespace

QString SignOff::fileName() const {
    QStringList parts{isProduction() ? QString() : status,
                      form == Packaging::Form::Loose ? QString() : Packaging::formKeys().at(qsizetype(form)), date};
    parts.removeAll(QString());
    return signOffPrefix + parts.join(u'_') + ".json";
}

void SignOff::keepPublishedOf(const SignOff& earlier) {
    if (earlier.idSource == idSource && earlier.newIds == newIds) {
        publishedIds = std::max(publishedIds, earlier.publishedIds);
    }
}

bool SignOff::countPublished(const std::vector<Sctid>& published) {
    const qint64 count = std::ranges::count_if(
        newIds, [&](const QString& id) { return std::ranges::binary_search(published, parseSctid(id)); });
    const bool isNews = namesService(idSource) && count > publishedIds;
    publishedIds = isNews ? count : publishedIds;
    return isNews;
}

QJsonObject SignOff::toJson() const {
    QJsonObject json{
        {"files",
         mapped<QJsonArray>(
             files, [](const File& file) { return QJsonObject{{"name", file.name}, {"blake2b_256", file.checksum}}; })},
        {"waivers", mapped<QJsonArray>(waivers,
                                       [](const Waiver& each) {
                                           return QJsonObject{
                                               {"check", each.check}, {"note", each.note}, {"findings", each.findings}};
                                       })},
        {"package", Packaging::formKeys().at(qsizetype(form))},
        {"new_ids", QJsonArray::fromStringList(newIds)},
        {"not_reviewed", QJsonArray::fromStringList(notReviewed)}};
    for (const auto& [key, member] : textFields) {
        json.insert(QLatin1String(key), this->*member);
    }
    for (const auto& [key, member] : countFields) {
        json.insert(QLatin1String(key), this->*member);
    }
    return json;
}

SignOff SignOff::fromJson(const QJsonObject& json) {
    const qsizetype form = Packaging::formKeys().indexOf(json["package"].toString());
    SignOff signOff{.form = Packaging::Form(std::max<qsizetype>(form, 0)),
                    .newIds = json["new_ids"].toVariant().toStringList(),
                    .notReviewed = json["not_reviewed"].toVariant().toStringList()};
    for (const auto& [key, member] : textFields) {
        signOff.*member = json[QLatin1String(key)].toString();
    }
    for (const auto& [key, member] : countFields) {
        signOff.*member = json[QLatin1String(key)].toInteger();
    }
    for (const QJsonValue file : json["files"].toArray()) {
        signOff.files.push_back({file[u"name"].toString(), file[u"blake2b_256"].toString()});
    }
    for (const QJsonValue each : json["waivers"].toArray()) {
        signOff.waivers.push_back({each[u"check"].toString(), each[u"note"].toString(), each[u"findings"].toInteger()});
    }
    return signOff;
}

SignOff signOffOf(const Diff& diff, const Review& review, const ReleaseSettings& settings,
                  const std::vector<Row>& delta) {
    const Packaging& packaging = settings.packaging;
    SignOff signOff{.date = toText(packaging.date),
                    .status = packaging.status.toLower(),
                    .form = packaging.form,
                    .edition = packaging.edition,
                    .previousDate = toText(diff.previous().ownDate),
                    .baseDate = toText(diff.extension().baseDate),
                    .deltaRows = std::ssize(delta),
                    .idSource = namesService(settings.ids) ? checkedServiceAddress(settings.ids).toString()
                                                           : settings.ids.section(u':', 0, 0),
                    .changedConcepts = diff.totals.changedConcepts,
                    .conceptsLosingAncestors = diff.hierarchy->losing,
                    .conceptsGainingAncestors = diff.hierarchy->gaining,
                    .topLevelMoves = diff.totals.of(ConceptChange::TopLevel)};
    for (const Row& row : delta) {
        if (row.isInferred() && diff.previous().find(row.id) == noRow) {
            signOff.newIds << toText(row.id);
        }
    }
    for (const ConceptDiff& part : diff.concepts) {
        if (part.reallyChanges() &&
            (review.of(part.source).verdict == Verdict::Undecided || review.needsAnotherLook(diff, part.source))) {
            signOff.notReviewed << toText(part.source);
        }
    }
    addFindings(signOff, diff, review);
    return signOff;
}

QStringList linesOf(const SignOff& signOff) {
    const qint64 ids = signOff.newIds.size();
    qint64 waived = 0;
    for (const SignOff::Waiver& waiver : signOff.waivers) {
        waived += waiver.findings;
    }
    return {namesService(signOff.idSource)
                ? Tr::plural("%L1 of %Ln new {id|ids} published at the service.", ids).arg(signOff.publishedIds)
                : Tr::plural("%Ln new {id|ids} from a counter or list.", ids),
            Tr::tr("%1 and %2.")
                .arg(Tr::plural("%Ln waived {error|errors}", waived),
                     Tr::plural("%Ln {warning|warnings}", signOff.warnings)),
            (signOff.baseDate.isEmpty() ? Tr::tr("%1, %2 and %3.")
                                        : Tr::tr("Apart from what the base has moved, %1, %2 and %3."))
                .arg(Tr::plural("%Ln {concept loses|concepts lose} ancestors", signOff.conceptsLosingAncestors),
                     Tr::plural("%Ln {gains|gain} some", signOff.conceptsGainingAncestors),
                     Tr::plural("%Ln {changes its|change their} top-level hierarchy", signOff.topLevelMoves)),
            Tr::plural("%L1 of %Ln changed {concept|concepts} not reviewed.", signOff.changedConcepts)
                .arg(signOff.notReviewed.size())};
}

QString checksumOfFile(const QString& path, const Progress& progress) {
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    PackageFile{.path = path}.read([&](QIODevice& input) {
        QByteArray block(limits::mebibyte, Qt::Uninitialized);
        for (qint64 size = 0; (size = input.read(block.data(), block.size())) > 0;) {
            progress.checkpoint();
            hash.addData(QByteArrayView(block).first(size));
        }
    });
    return QString::fromLatin1(hash.result().toHex());
}

void writeSignOff(const SignOff& signOff, const QString& folder) {
    io::writeFile(QDir(folder).filePath(signOff.fileName()),
                  [&](QIODevice& output) { output.write(QJsonDocument(signOff.toJson()).toJson()); });
}

std::vector<SignOff> signOffsIn(const QString& folder) {
    std::vector<SignOff> all;
    for (const QFileInfo& file : QDir(folder).entryInfoList({QString(signOffPrefix) + "*.json"}, QDir::Files)) {
        PackageFile{.path = file.filePath()}.read([&](QIODevice& input) {
            if (const SignOff signOff = SignOff::fromJson(QJsonDocument::fromJson(input.readAll()).object());
                signOff.fileName() == file.fileName()) {
                all.push_back(signOff);
            }
        });
    }
    return all;
}

void recordPublishedBeside(const QStringList& paths, const std::vector<Sctid>& published) {
    const auto folders = mapped<std::set<QString>>(
        paths, [](const QString& path) { return QFileInfo(path).isDir() ? path : QFileInfo(path).path(); });
    for (const QString& folder : folders) {
        for (SignOff& signOff : signOffsIn(folder)) {
            if (signOff.countPublished(published)) {
                writeSignOff(signOff, folder);
            }
        }
    }
}

} // namespace lw::rf2
