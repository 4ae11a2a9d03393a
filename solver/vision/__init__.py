"""Image files, segmentation masks and the colors of pixels."""
