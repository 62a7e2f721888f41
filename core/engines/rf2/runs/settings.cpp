#include "core/engines/rf2/runs/settings.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw::rf2 {
namespace {

Parameter textParameter(const QString& key, const QString& label, const QString& help) {
    return {.key = key, .label = label, .help = help, .byDefault = QString()};
}

Parameter listParameter(const QString& key, const QString& label, const QString& help) {
    return {.key = key, .label = label, .help = help, .byDefault = QStringList()};
}

/// Returns what an error message calls a setting: its label in the window, and its key on the command line.
QString shownName(const QString& key) {
    const Parameters all = readingParameters() + matchParameters() + releaseParameters();
    return adviceFor(std::ranges::find(all, key, &Parameter::key)->label, key);
}

/// Returns the checked value of every parameter.
QVariantMap completed(const QVariantMap& settings) {
    QVariantMap values;
    for (const Parameter& parameter :
         pathParameters() + readingParameters() + matchParameters() + releaseParameters()) {
        values.insert(parameter.key, parameter.valueIn(settings));
    }
    return values;
}

Sctid moduleSetting(const QString& key, const QString& text) {
    const Sctid id = parseSctid(text.trimmed());
    if (!text.trimmed().isEmpty() && (id == Sctid::None || !hasValidCheckDigit(id))) {
        throw Error(
            Tr::tr("%1 \"%2\" is not a valid SCTID. Enter the module's concept id, and check it for typing errors.")
                .arg(shownName(key), text));
    }
    return id;
}

QString nameSetting(const QVariantMap& values, const QString& key) {
    static const QRegularExpression lettersAndDigits(QRegularExpression::anchoredPattern("[A-Za-z0-9]*"));
    QString name = values.value(key).toString().trimmed();
    if (!lettersAndDigits.match(name).hasMatch()) {
        throw Error(Tr::tr("%1 \"%2\" may contain only letters and digits, because it becomes part of a file name.")
                        .arg(shownName(key), name));
    }
    return name;
}

std::set<Sctid> ownModulesIn(const QVariantMap& values) {
    std::set<Sctid> modules;
    for (const QString& module : values[keys::ownModules].toString().split(u',')) {
        modules.insert(moduleSetting(keys::ownModules, module));
    }
    modules.erase(Sctid::None);
    return modules;
}

void completeNames(Packaging& packaging, const Extension& extension) {
    static const QRegularExpression parts("^SnomedCT_(.+)_(?:ALPHA|BETA|PRODUCTION)(_.+)?_[0-9]{8}$");
    const QRegularExpressionMatch former = parts.match(extension.packageName);
    packaging.edition = packaging.edition.isEmpty() ? usualEdition(extension) : packaging.edition;
    packaging.suffix = former.captured(2) == u'_' + extension.edition ? u'_' + packaging.edition : former.captured(2);
    if (packaging.product.isEmpty() && former.hasMatch()) {
        packaging.product = former.captured(1);
        return;
    }
    if (packaging.product.isEmpty()) {
        packaging.product = extension.space == Namespace::International ? "International" : toText(extension.space);
    }
    if (!packaging.product.endsWith(u"RF2") && (!former.hasMatch() || former.captured(1).endsWith(u"RF2"))) {
        packaging.product += u"RF2";
    }
}

} // namespace

Parameters pathParameters() {
    return {
        listParameter(keys::previous, Tr::tr("Previous release"),
                      Tr::tr("The last published release, as a relationship file, a folder or a release zip.")),
        listParameter(keys::base, Tr::tr("Base edition"),
                      Tr::tr("The edition that an extension is built on, such as the International Edition. For an "
                             "upgrade, give the new version, with or without the old one.")),
        listParameter(
            keys::current, Tr::tr("Classifier output"),
            Tr::tr(
                "The inferred relationships that the classifier produced, as a relationship file, a folder or a zip.")),
        listParameter(keys::additional, Tr::tr("Additional relationships"),
                      Tr::tr("A file of relationships with the characteristic type Additional. A row replaces the "
                             "published row with the same id, or is added if its id is new.")),
        listParameter(keys::release, Tr::tr("New release's other files"),
                      Tr::tr("The new release's concept, description and other files, one by one or as a folder or "
                             "zip. They are used to validate the relationships and to show terms, and are copied into "
                             "the release that is written."))};
}

Parameters readingParameters() {
    return {
        textParameter(keys::previousAsOf, Tr::tr("Previous release as of"),
                      Tr::tr("Use the previous release as it was on this date (YYYYMMDD). This needs its Full file.")),
        textParameter(keys::currentAsOf, Tr::tr("Later release as of"),
                      Tr::tr("Use the later release as it was on this date (YYYYMMDD). This needs its Full file.")),
        {.key = keys::changesOnly,
         .label = Tr::tr("Changes-only output"),
         .help = Tr::tr("Turn this on if the classifier's output lists only the relationships that were added, removed "
                        "or moved, as the SNOMED OWL Toolkit's does. Otherwise, a published relationship that is "
                        "missing from the output is inactivated."),
         .byDefault = false}};
}

Parameters matchParameters() {
    return {{.key = keys::fixedGroups,
             .label = Tr::tr("Keep ids in their group"),
             .help = Tr::tr("When a relationship moves to another role group, inactivate its published row and give it "
                            "a new id. Otherwise, the relationship keeps its id when it moves."),
             .byDefault = false},
            textParameter(keys::extensionModule, Tr::tr("Extension module"),
                          Tr::tr("The concept id of the module in which an extension changes concepts of its base. "
                                 "By default, this is the largest module of the extension's previous release.")),
            {.key = keys::defaultModule,
             .label = Tr::tr("Module for new rows"),
             .help = Tr::tr("The concept id of the module that a new row gets if the classifier's output gives it "
                            "none. By default, it gets the module of its source concept, or else the core module."),
             .byDefault = toText(known::coreModule)}};
}

Parameters releaseParameters() {
    return {
        textParameter(
            keys::date, Tr::tr("Release date"),
            Tr::tr("The effective date of the new release (YYYYMMDD). It must be later than the previous release.")),
        textParameter(keys::ids, Tr::tr("New ids from"),
                      Tr::tr("Where the ids of new relationships come from: a counter (counter:FIRST_ITEM), a file "
                             "that lists unused ids (list:FILE), or the address of a Component Identifier Service.")),
        textParameter(keys::user, Tr::tr("User name"),
                      Tr::tr("Your user name at the Component Identifier Service. On the command line, the password is "
                             "read from the environment variable LINKWRIGHT_CIS_PASSWORD.")),
        textParameter(keys::idNamespace, Tr::tr("Namespace"),
                      Tr::tr("The seven-digit namespace in which new ids are created, or 0 for the International "
                             "Edition. By default, it is taken from the previous release.")),
        listParameter(keys::beta, Tr::tr("Beta release"),
                      Tr::tr("An alpha or beta version of this release. New relationships keep the ids that they were "
                             "given in it.")),
        {.key = keys::package,
         .label = Tr::tr("Package as"),
         .help = Tr::tr("Whether to write separate files, a zip of the whole edition, or a zip that contains only the "
                        "extension's modules."),
         .byDefault = "loose",
         .choices = {{"loose", Tr::tr("Separate files")},
                     {"edition", Tr::tr("Edition zip")},
                     {"extension", Tr::tr("Extension zip")}}},
        {.key = keys::status,
         .label = Tr::tr("Release status"),
         .help = Tr::tr("Whether this is a production release or a pre-release. The file names of an alpha or beta "
                        "release begin with \"x\"."),
         .byDefault = "production",
         .choices = {{"production", Tr::tr("Production")}, {"beta", Tr::tr("Beta")}, {"alpha", Tr::tr("Alpha")}}},
        textParameter(keys::ownModules, Tr::tr("Other modules to include"),
                      Tr::tr("The concept ids of further modules that belong to the extension, separated by commas. "
                             "Those of its packages and of its namespace are known already.")),
        textParameter(keys::edition, Tr::tr("Edition in file names"),
                      Tr::tr("The country code and namespace in the file names, such as US1000124. By default, they "
                             "are taken from the previous release.")),
        textParameter(keys::product, Tr::tr("Product in zip name"),
                      Tr::tr("The product name in the name of the zip, such as International. By default, it is taken "
                             "from the previous release."))};
}

InputPaths inputPathsIn(const QVariantMap& settings) {
    const QVariantMap values = completed(settings);
    const auto release = [&](const QString& key) {
        const QString dateKey = key + "-as-of";
        return ReleasePaths{values[key].toStringList(), dateSetting(shownName(dateKey), values[dateKey].toString())};
    };
    ReleasePaths previous = release(keys::previous);
    // An extension's first release has only its base to go by.
    (previous.paths.isEmpty() ? previous.paths : previous.base) = values[keys::base].toStringList();
    return {.previous = previous,
            .current = release(keys::current),
            .form = values[keys::changesOnly].toBool() ? OutputForm::ChangesOnly : OutputForm::Complete,
            .additional = values[keys::additional].toStringList(),
            .others = values[keys::release].toStringList()};
}

MatchSettings matchSettingsIn(const QVariantMap& settings) {
    const QVariantMap values = completed(settings);
    const Sctid defaultModule = moduleSetting(keys::defaultModule, values[keys::defaultModule].toString());
    MatchSettings matching{.fixedGroups = values[keys::fixedGroups].toBool(),
                           .extensionModule =
                               moduleSetting(keys::extensionModule, values[keys::extensionModule].toString()),
                           .defaultModule = defaultModule == Sctid::None ? known::coreModule : defaultModule};
    // A review goes on without these two if they are mistyped. Writing refuses them.
    attempt([&] { matching.ownModules = ownModulesIn(values); });
    if (const QString space = values[keys::idNamespace].toString().trimmed(); !space.isEmpty()) {
        attempt([&] { matching.space = parseNamespace(space); });
    }
    return matching;
}

Namespace parseNamespace(const QString& text) {
    static const QRegularExpression shape(QRegularExpression::anchoredPattern("0?|[0-9]{7}"));
    if (!shape.match(text.trimmed()).hasMatch()) {
        throw Error(Tr::tr("The namespace must be seven digits, or 0 for International, not \"%1\".").arg(text));
    }
    return Namespace(text.toUInt());
}

QString usualEdition(const Extension& extension) {
    if (extension.space == Namespace::International) {
        return "INT";
    }
    return extension.edition.isEmpty() ? toText(extension.space) : extension.edition;
}

ReleaseSettings releaseSettingsIn(const QVariantMap& settings, const Diff& diff) {
    const Extension& extension = diff.extension();
    const QVariantMap values = completed(settings);
    const qsizetype form = Packaging::formKeys().indexOf(values[keys::package].toString());
    ReleaseSettings release{.packaging = {.form = Packaging::Form(form),
                                          .date = dateSetting(shownName(keys::date), values[keys::date].toString()),
                                          .status = values[keys::status].toString().toUpper(),
                                          .edition = nameSetting(values, keys::edition),
                                          .product = nameSetting(values, keys::product)},
                            .space = extension.space,
                            .ids = values[keys::ids].toString().trimmed(),
                            .user = values[keys::user].toString(),
                            .beta = values[keys::beta].toStringList(),
                            .others = values[keys::release].toStringList(),
                            .previous = values[keys::previous].toStringList()};
    parseNamespace(values[keys::idNamespace].toString());
    ownModulesIn(values);
    requireLaterDate(diff.previous(), release.packaging.date);
    if (release.packaging.form == Packaging::Form::Extension && extension.mainModule == Sctid::None) {
        throw Error(Tr::tr("An extension zip needs the extension's module, or the changes to rows of the base release "
                           "would be lost. %1")
                        .arg(adviceFor(Tr::tr("Fill in \"Extension module\" under Settings."),
                                       Tr::tr("Give it with --extension-module ID."))));
    }
    completeNames(release.packaging, extension);
    return release;
}

} // namespace lw::rf2
