"""The ReportLab kit that the manual and the designer's book share."""
