#pragma once

#include "core/engines/rf2/review.h"
#include "core/engines/rf2/runs/settings.h"

#include <QJsonObject>

namespace lw::rf2 {

/// Records what went out in one release, and on what terms. It holds no time, path or term, so the same release
/// always has the same sign-off.
struct SignOff {
    struct File {
        QString name;
        /// This is the BLAKE2b-256 hash that `b2sum -l 256` prints.
        QString checksum;
    };
    struct Waiver {
        QString check;
        QString note;
        qint64 findings = 0;
    };

    QString date;
    /// This is the value of the setting "status".
    QString status;
    Packaging::Form form = Packaging::Form::Loose;
    QString edition;
    /// These are the latest date of the previous release's own rows, and the version of the base if there is one.
    QString previousDate;
    QString baseDate;
    std::vector<File> files;

    qint64 deltaRows = 0;
    /// This is "counter", "list", or the address of the service.
    QString idSource;
    QStringList newIds;
    /// Counts those of the new ids that the service has confirmed as published.
    qint64 publishedIds = 0;

    std::vector<Waiver> waivers;
    qint64 warnings = 0;
    qint64 changedConcepts = 0;
    /// These are the changed concepts that had no verdict, or a suspect one.
    QStringList notReviewed;
    qint64 conceptsLosingAncestors = 0;
    qint64 conceptsGainingAncestors = 0;
    qint64 topLevelMoves = 0;

    bool isProduction() const { return status == u"production"; }
    /// Each package of a release has a name of its own.
    QString fileName() const;
    /// Takes over the count of published ids from an earlier package with the same new ids.
    void keepPublishedOf(const SignOff& earlier);
    /// Counts which of the new ids are among these, which are in ascending order. Returns whether that is news.
    bool countPublished(const std::vector<Sctid>& published);

    QJsonObject toJson() const;
    static SignOff fromJson(const QJsonObject& json);
};

constexpr QLatin1String signOffPrefix("sign-off_");

/// Fills in all but the files. The Delta must have its ids.
SignOff signOffOf(const Diff& diff, const Review& review, const ReleaseSettings& settings,
                  const std::vector<Row>& delta);

/// Returns a sentence each on the ids, the waivers, the hierarchy and what was not reviewed.
QStringList linesOf(const SignOff& signOff);

/// These throw Error.
QString checksumOfFile(const QString& path, const Progress& progress);
void writeSignOff(const SignOff& signOff, const QString& folder);
std::vector<SignOff> signOffsIn(const QString& folder);
/// Updates the sign-offs in these folders, or beside these files, with the ids that are published now.
void recordPublishedBeside(const QStringList& paths, const std::vector<Sctid>& published);

} // namespace lw::rf2
