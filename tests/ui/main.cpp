#include "core/base/language.h"
#include "tests/support/sandbox.h"
#include "ui/widgets/theme.h"

#include <QApplication>

#include <gmock/gmock.h>

int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    if (qEnvironmentVariableIsEmpty("TORCHKILN_SCREENSHOTS"))
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + kiln::test::fixture("laptop-screen.json").toUtf8());
    if (qEnvironmentVariableIsEmpty("TORCHKILN_LANGUAGE"))
        qputenv("TORCHKILN_LANGUAGE", "en");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    kiln::installLanguage();
    kiln::installStyle();
    QApplication::setQuitOnLastWindowClosed(false);
    return RUN_ALL_TESTS();
}
